//! Faults as something to read.

use super::Fault;
use crate::document::{Block, Document, Snippet, Text, msg};

impl Fault {
    /// The cause, the line of `file` with the place marked, and what to do.
    pub fn document(&self, file: &str) -> Document {
        let cause = Text::from(self.cause.clone());
        let remedy = Block::Paragraph(self.remedy.clone().into());
        let Some(place) = &self.place else {
            let file = Text::Code(file.to_owned());
            let cause = msg!("input-in-file", file = file, cause = cause);
            let both = Text::Run(vec![cause.into(), self.remedy.clone().into()]);
            return vec![Block::Paragraph(both)].into();
        };
        let snippet = Block::Snippet(Snippet {
            file: file.to_owned(),
            line: place.line,
            source: place.excerpt.clone(),
            columns: place.marked.clone(),
        });
        vec![
            Block::Paragraph(cause),
            Block::Indented(vec![snippet, remedy]),
        ]
        .into()
    }

    /// The same in one sentence or two, for a table's cell or a prompt.
    pub fn line(&self) -> Text {
        let cause = match &self.place {
            Some(place) => msg!(
                "input-at-line",
                line = place.line,
                cause = self.cause.clone()
            ),
            None => self.cause.clone(),
        };
        Text::Run(vec![cause.into(), self.remedy.clone().into()])
    }
}

/// All of a file's faults, one after another.
pub(crate) fn faults_document(file: &str, faults: &[Fault]) -> Document {
    let mut document = Document::default();
    if faults.len() > 1 {
        document.paragraph(msg!(
            "input-several-faults",
            file = Text::Code(file.to_owned())
        ));
    }
    (document.blocks).extend(faults.iter().flat_map(|fault| fault.document(file).blocks));
    document
}
