//! The lessons on tie-breaks.

use include_dir::Dir;

use crate::subject::Syllabus;
use crate::tournament::Edition;

pub(super) static SYLLABUS: Syllabus = Syllabus {
    files: &Dir::new("", &[]),
    opening: (&[], Edition::Dutch2026),
    lessons: &[],
};
