//! Saved parser states, so that going back need not mean starting over.
//!
//! # Complexity
//!
//! They lie closer together the nearer they are to the last place of interest, so there are O(log n) of them.
//! Going back costs about as much as the distance gone.

/// The least distance between two, so that saving one is paid for by the parsing before it.
const SPACING: usize = 256;

#[derive(Clone, Debug)]
pub(crate) struct Checkpoints<T>(Vec<(usize, T)>);

impl<T> Default for Checkpoints<T> {
    fn default() -> Self {
        Checkpoints(Vec::new())
    }
}

impl<T> Checkpoints<T> {
    /// Drops those that have read the byte at `at`.
    #[inline]
    pub fn forget_from(&mut self, at: usize) {
        while self.0.pop_if(|(position, _)| *position > at).is_some() {}
    }

    pub fn last(&self) -> Option<&(usize, T)> {
        self.0.last()
    }

    /// Whether to save a state of this depth at `at`, on the way to `goal`.
    #[inline]
    pub fn is_due(&self, at: usize, goal: usize, depth: u32) -> bool {
        let since = at.saturating_sub(self.0.last().map_or(0, |(position, _)| *position));
        at <= goal && since >= (SPACING + 4 * depth as usize).max(goal - at)
    }

    pub fn save(&mut self, at: usize, state: T) {
        self.0.push((at, state));
        for middle in (1..self.0.len() - 1).rev() {
            let (before, after) = (self.0[middle - 1].0, self.0[middle + 1].0);
            if after - before < at - after {
                self.0.remove(middle);
            }
        }
    }
}
