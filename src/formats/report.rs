//! Faults as something to read.

use super::Fault;
use crate::document::{Block, Document, Snippet, Text, code, msg, paragraph};

impl Fault {
    /// The cause, the line of `file` with the place marked, and what to do.
    pub fn document(&self, file: &str) -> Document {
        let (cause, remedy) = (self.cause.clone(), self.remedy.clone());
        let Some(place) = &self.place else {
            let cause = msg!("input-in-file", file = code(file), cause);
            return vec![paragraph([cause, remedy])].into();
        };
        let snippet = Block::Snippet(Snippet {
            file: file.to_owned(),
            line: place.line,
            source: place.excerpt.clone(),
            columns: place.marked.clone(),
        });
        let details = Block::Indented(vec![snippet, Block::Paragraph(remedy.into())]);
        vec![Block::Paragraph(cause.into()), details].into()
    }

    /// The same in one sentence or two, for a table's cell or a prompt.
    pub fn line(&self) -> Text {
        let mut cause = self.cause.clone();
        if let Some(place) = &self.place {
            cause = msg!("input-at-line", line = place.line, cause);
        }
        Text::run([cause, self.remedy.clone()])
    }
}

/// All of a file's faults, one after another.
pub(crate) fn faults_document(file: &str, faults: &[Fault]) -> Document {
    let mut blocks = Vec::new();
    if faults.len() > 1 {
        blocks.push(paragraph([msg!("input-several-faults", file = code(file))]));
    }
    blocks.extend(faults.iter().flat_map(|fault| fault.document(file).blocks));
    blocks.into()
}
