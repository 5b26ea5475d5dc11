//! Ways to keep the visited set: two right ones, and three mistaken ones.

use super::codec::Codec;
use super::control::{SearchControl, Stopped};

/// A visited set over state codes.
pub(super) trait Marks {
    /// Whether a move from a state that has `carried` to `target` is dropped. The search also asks
    /// about moves that leave the board and ignores the answer, so `target` may be any number.
    fn has(&self, target: usize, carried: usize) -> bool;

    /// `code` has entered the queue.
    fn queued(&mut self, code: usize);

    /// `code` has left the queue.
    fn taken(&mut self, _code: usize) {}
}

/// One mark a state, set as it enters the queue.
pub(super) struct OnEntry(Vec<bool>);

impl OnEntry {
    /// The length is a power of two, so that masking an index takes the place of checking it.
    pub fn new(codes: usize, control: &SearchControl) -> Result<Self, Stopped> {
        control.zeroed(codes.next_power_of_two()).map(Self)
    }
}

impl Marks for OnEntry {
    #[inline]
    fn has(&self, target: usize, _carried: usize) -> bool {
        self.0.len().checked_sub(1).is_some_and(|mask| self.0[target & mask])
    }

    #[inline]
    fn queued(&mut self, code: usize) {
        self.0[code] = true;
    }
}

/// The pruned search: for each cell and pose, the lowest code that was queued, which is the one with
/// the least of K used. Its bits are inverted, so that zero means never visited.
pub(super) struct LeastUsed {
    codec: Codec,
    lowest: Vec<u32>,
}

impl LeastUsed {
    /// The length is a power of two, as that of [`OnEntry`] is.
    pub fn new(codec: Codec, control: &SearchControl) -> Result<Self, Stopped> {
        Ok(Self { codec, lowest: control.zeroed(codec.positions().next_power_of_two())? })
    }
}

impl Marks for LeastUsed {
    #[inline]
    fn has(&self, target: usize, _carried: usize) -> bool {
        let is_beaten =
            |mask: usize| !self.lowest[self.codec.position(target) & mask] <= target as u32;
        self.lowest.len().checked_sub(1).is_some_and(is_beaten)
    }

    #[inline]
    fn queued(&mut self, code: usize) {
        let lowest = &mut self.lowest[self.codec.position(code)];
        *lowest = (!(code as u32)).max(*lowest);
    }
}

/// `late-mark`: one mark a state, set only as it leaves the queue.
pub(super) struct OnExit(pub OnEntry);

impl Marks for OnExit {
    fn has(&self, target: usize, carried: usize) -> bool {
        self.0.has(target, carried)
    }

    fn queued(&mut self, _code: usize) {}

    fn taken(&mut self, code: usize) {
        self.0.queued(code);
    }
}

/// `flat-visited`: one mark a cell.
pub(super) struct Flat(pub Codec, pub Vec<bool>);

impl Marks for Flat {
    fn has(&self, target: usize, _carried: usize) -> bool {
        self.1.get(self.0.cell_index(target)).is_none_or(|&marked| marked)
    }

    fn queued(&mut self, code: usize) {
        self.1[self.0.cell_index(code)] = true;
    }
}

/// `wrong-plane`: the lowest plane in which each cell was visited, which is compared with the plane
/// that a move starts in. Its bits are inverted, so that zero means never visited.
pub(super) struct LowestPlane(pub Codec, pub Vec<u32>);

impl Marks for LowestPlane {
    fn has(&self, target: usize, carried: usize) -> bool {
        self.1.get(self.0.position(target)).is_none_or(|&lowest| !lowest <= carried as u32)
    }

    fn queued(&mut self, code: usize) {
        let lowest = &mut self.1[self.0.position(code)];
        *lowest = (!(self.0.carried(code) as u32)).max(*lowest);
    }
}
