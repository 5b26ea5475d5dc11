//! Which planes of a search are drawn, and in what order.

/// A list of planes. A map can have millions, so they are spelled out only if some are left out.
#[derive(Clone, Debug)]
pub enum Boards {
    All(usize),
    Reached(Vec<usize>),
}

impl Boards {
    pub fn count(&self) -> usize {
        match self {
            Self::All(count) => *count,
            Self::Reached(planes) => planes.len(),
        }
    }

    /// The plane of the board at `index`, which is below the count.
    pub fn plane(&self, index: usize) -> usize {
        match self {
            Self::All(_) => index,
            Self::Reached(planes) => planes[index],
        }
    }

    /// The index of the board of `plane`, or of the first board if it has none.
    pub fn index_of(&self, plane: usize) -> usize {
        match self {
            Self::All(count) => plane.min(count - 1),
            Self::Reached(planes) => planes.iter().position(|&other| other == plane).unwrap_or(0),
        }
    }
}
