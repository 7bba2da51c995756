//! The choice among findings, for techniques that take the best and not the first.

use crate::sort::sorted_places;
use alloc::vec::Vec;

/// The finding with the least key so far. Of equals, the first.
pub(super) struct Best<K, T> {
    kept: Vec<(K, T)>,
    /// Whether every finding is kept instead.
    keeps_all: bool,
}

impl<K: Ord, T> Best<K, T> {
    pub fn new(keeps_all: bool) -> Self {
        let kept = Vec::new();
        Best { kept, keeps_all }
    }

    /// The key that a finding must beat.
    pub fn key(&self) -> Option<&K> {
        let (key, _) = self.kept.first()?;
        (!self.keeps_all).then_some(key)
    }

    /// Works the finding out only if it would be kept.
    pub fn offer(&mut self, key: K, finding: impl FnOnce() -> Option<T>) {
        if self.key().is_none_or(|best| key < *best)
            && let Some(finding) = finding()
        {
            match &mut self.kept[..] {
                [least] if !self.keeps_all => *least = (key, finding),
                _ => self.kept.push((key, finding)),
            }
        }
    }

    /// The findings that were kept, the best first.
    pub fn findings(&self) -> impl Iterator<Item = &T> {
        let kept = &self.kept;
        let places = sorted_places(kept.len(), &mut |a, b| kept[a].0.cmp(&kept[b].0));
        places.into_iter().map(|place| &kept[place].1)
    }

    /// Visits them until one gives something.
    pub fn find_map<U>(&self, mut visit: impl FnMut(&T) -> Option<U>) -> Option<U> {
        for finding in self.findings() {
            if let Some(found) = visit(finding) {
                return Some(found);
            }
        }
        None
    }
}
