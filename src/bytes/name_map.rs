//! An insertion-ordered map from byte strings, which is a plain list while it is small.

use super::{Span, is_same_name};
use foldhash::fast::RandomState;
use hashbrown::HashTable;
use smallvec::SmallVec;
use std::hash::BuildHasher;

/// With more entries than this, look-ups go through a hash table.
const LINEAR: usize = 12;

/// The table takes its bucket from the low bits of a hash and its tag from the high ones.
#[inline(always)]
fn spread(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

/// # Complexity
///
/// Every operation on one name takes amortised constant time.
#[derive(Clone, Debug)]
pub struct NameMap<V> {
    names: SmallVec<[u8; 32]>,
    /// A removed entry keeps its place, with no value, until most entries are removed.
    entries: SmallVec<[(Span, Option<V>); 1]>,
    len: usize,
    index: Option<Box<Index>>,
}

/// Each place with part of its name's hash, so that the table can grow without reading the names.
type Index = (HashTable<(u32, u32)>, RandomState);

impl<V> Default for NameMap<V> {
    #[inline(always)]
    fn default() -> Self {
        // A constant is written in place. Built at run time, it would be copied from the stack, which stalls.
        const { NameMap { names: SmallVec::new_const(), entries: SmallVec::new_const(), len: 0, index: None } }
    }
}

impl<V: PartialEq> PartialEq for NameMap<V> {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

impl<V> NameMap<V> {
    /// With room for `count` names, of `bytes` in all.
    pub fn with_capacity(count: usize, bytes: usize) -> Self {
        let index = (count > LINEAR).then(|| Box::new((HashTable::with_capacity(count), RandomState::default())));
        NameMap { names: SmallVec::with_capacity(bytes), entries: SmallVec::with_capacity(count), len: 0, index }
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    #[inline(always)]
    pub fn clear(&mut self) {
        self.names.clear();
        self.entries.clear();
        self.len = 0;
        self.index = None;
    }

    /// The entry's place in insertion order. Places hold for as long as nothing is removed.
    #[inline]
    pub fn place(&self, name: &[u8]) -> Option<usize> {
        let holds_name =
            |(span, value): &(Span, Option<V>)| is_same_name(span.of(&self.names), name) && value.is_some();
        match self.index.as_deref() {
            None => self.entries.iter().position(holds_name),
            Some((table, hasher)) => {
                let hash = hasher.hash_one(name) as u32;
                let found =
                    table.find(spread(hash), |&(at, known)| known == hash && holds_name(&self.entries[at as usize]));
                found.map(|&(at, _)| at as usize)
            }
        }
    }

    pub fn name_at(&self, place: usize) -> &[u8] {
        self.entries[place].0.of(&self.names)
    }

    #[inline]
    pub fn get(&self, name: &[u8]) -> Option<&V> {
        self.entries[self.place(name)?].1.as_ref()
    }

    #[inline(always)]
    pub fn get_mut(&mut self, name: &[u8]) -> Option<&mut V> {
        if self.is_empty() {
            return None;
        }
        let place = self.place(name)?;
        self.entries[place].1.as_mut()
    }

    /// Sets a value, keeping the name's place if it has one. Returns whether the name is new.
    #[inline]
    pub fn insert(&mut self, name: &[u8], value: V) -> bool {
        if let Some(known) = self.get_mut(name) {
            *known = value;
            return false;
        }
        self.push(name, value);
        true
    }

    /// Adds a name that is known to be new.
    #[inline(always)]
    pub fn push(&mut self, name: &[u8], value: V) {
        let start = self.names.len();
        self.names.extend_from_slice(name);
        self.entries.push((Span::new(start, start + name.len()), Some(value)));
        self.len += 1;
        if self.entries.len() > LINEAR || self.index.is_some() {
            self.index_new_entries();
        }
    }

    fn index_new_entries(&mut self) {
        let (table, hasher) = &mut **self.index.get_or_insert_default();
        for at in table.len()..self.entries.len() {
            let hash = hasher.hash_one(self.entries[at].0.of(&self.names)) as u32;
            table.insert_unique(spread(hash), (at as u32, hash), |&(_, hash)| spread(hash));
        }
    }

    pub fn remove(&mut self, name: &[u8]) -> Option<V> {
        let place = self.place(name)?;
        let removed = self.entries[place].1.take();
        self.len -= 1;
        if self.len == 0 {
            self.clear();
        } else if self.entries.len() > 2 * self.len + 2 {
            let old = std::mem::take(self);
            for (span, value) in old.entries {
                value.map(|value| self.insert(span.of(&old.names), value));
            }
        }
        removed
    }

    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = (&[u8], &V)> + Clone {
        self.entries.iter().filter_map(|(span, value)| Some((span.of(&self.names), value.as_ref()?)))
    }

    #[inline]
    pub fn iter_mut(&mut self) -> impl Iterator<Item = (&[u8], &mut V)> {
        self.entries.iter_mut().filter_map(|(span, value)| Some((span.of(&self.names), value.as_mut()?)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn behaves_as_a_list_of_pairs() {
        let mut random = fastrand::Rng::with_seed(2);
        for (names, capacity) in [(3, 0), (20, 0), (200, 0), (3, 3), (20, 20), (200, 200)] {
            let (mut map, mut list) = (NameMap::with_capacity(capacity, 0), Vec::<(Vec<u8>, u32)>::new());
            for value in 0..5_000 {
                let name = random.u32(..names).to_string().into_bytes();
                let place = list.iter().position(|(known, _)| *known == name);
                if random.bool() {
                    assert_eq!(map.remove(&name), place.map(|at| list.remove(at).1));
                } else {
                    assert_eq!(map.insert(&name, value), place.is_none());
                    match place {
                        Some(at) => list[at].1 = value,
                        None => list.push((name, value)),
                    }
                }
                assert!(map.iter().eq(list.iter().map(|(name, value)| (&name[..], value))));
            }
        }
    }
}
