//! A set of borrowed names that is a plain list while it is small.

use super::is_same_name;
use hashbrown::HashSet;
use smallvec::SmallVec;

const LINEAR: usize = 16;

#[derive(Default)]
pub struct Seen<'a> {
    few: SmallVec<[&'a [u8]; LINEAR]>,
    rest: Option<HashSet<&'a [u8]>>,
}

impl<'a> Seen<'a> {
    #[inline(always)]
    fn is_among_few(&self, name: &[u8]) -> bool {
        self.few.iter().any(|known| is_same_name(known, name))
    }

    #[inline(always)]
    pub fn contains(&self, name: &[u8]) -> bool {
        self.is_among_few(name) || self.rest.as_ref().is_some_and(|rest| rest.contains(name))
    }

    /// Returns whether the name is new.
    #[inline(always)]
    pub fn insert(&mut self, name: &'a [u8]) -> bool {
        if self.is_among_few(name) {
            return false;
        }
        if self.few.len() == LINEAR {
            return self.rest.get_or_insert_default().insert(name);
        }
        self.few.push(name);
        true
    }
}
