//! A trace that stands in for a search that has not been made yet.

use crate::solver::map::Map;
use crate::solver::search::Trace;
use crate::solver::search::codec::Codec;
use crate::solver::search::engine::{Record, SearchEnd};

impl Trace {
    /// The first moment alone, to stand in for a search that is yet to be made.
    pub(crate) fn not_begun(map: &Map) -> Self {
        let codec = Codec::new(map.grid(), map.planes());
        let (queue, layers) = (vec![codec.encode(map.start()) as u32], vec![0, 1]);
        let end = SearchEnd::NotBegun;
        Self::of(
            Record { codec, queue, children: Vec::new(), layers, order: None, end },
            map.clone(),
            None,
        )
    }

    pub(crate) fn has_begun(&self) -> bool {
        self.record.end != SearchEnd::NotBegun
    }
}
