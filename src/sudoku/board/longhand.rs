//! The cages, diagonals and regions that came by `with_constraint`, and not by a short spelling.
//!
//! Seeds of the first edition rest on that difference, and nothing else may see it.

use super::{Constraint, Rules};
use alloc::{sync::Arc, vec::Vec};

impl Rules {
    pub(super) fn with_longhand(mut self, constraints: &[Constraint]) -> Rules {
        if let Some(shared) = self.0.as_mut().filter(|_| !constraints.is_empty()) {
            let longhand = &mut Arc::make_mut(shared).longhand;
            longhand.extend_from_slice(constraints);
        }
        self
    }

    /// These rules with their longhand left as plain constraints, if they have any.
    pub(crate) fn as_written(&self) -> Option<Rules> {
        let longhand = Some(&self.0.as_ref()?.longhand).filter(|own| !own.is_empty())?;
        Some(self.clone().edited(|layout| {
            let normal = Vec::from_iter(longhand.iter().map(|own| layout.normal(own.clone())));
            layout.constraints.retain(|own| !normal.contains(own));
            layout.unrecognised = longhand.clone();
        }))
    }

    /// Undoes [`Rules::as_written`].
    pub(crate) fn recognised(&self) -> Rules {
        self.clone().edited(|layout| {
            for constraint in core::mem::take(&mut layout.unrecognised) {
                layout.insert(layout.normal(constraint));
            }
        })
    }
}
