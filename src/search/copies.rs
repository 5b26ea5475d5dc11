//! Where each state is in a queue that may hold it many times.

/// The entries of the queue, sorted by their codes and otherwise in order.
#[derive(Debug)]
pub struct Copies {
    /// Where each code's entries start, then where the last one's end.
    starts: Vec<u32>,
    entries: Vec<u32>,
}

impl Copies {
    pub fn new(queue: &[u32], codes: usize) -> Self {
        // A counting sort: each code's count becomes its end, and is then counted down to its start.
        let mut starts = vec![0; codes + 1];
        for &code in queue {
            starts[code as usize] += 1;
        }
        for code in 1..=codes {
            starts[code] += starts[code - 1];
        }
        let mut entries = vec![0; queue.len()];
        for (index, &code) in queue.iter().enumerate().rev() {
            starts[code as usize] -= 1;
            entries[starts[code as usize] as usize] = index as u32;
        }
        Self { starts, entries }
    }

    /// The entries that have `code`, in order.
    pub fn of(&self, code: usize) -> &[u32] {
        &self.entries[self.starts[code] as usize..self.starts[code + 1] as usize]
    }

    /// How many of the first `queued` entries have `code`.
    pub fn count(&self, code: usize, queued: usize) -> usize {
        self.of(code).partition_point(|&index| (index as usize) < queued)
    }
}
