//! A document for Word or LibreOffice, as the files of a DOCX archive.
//!
//! All that is seen comes from the named styles of `styles.xml`, so that an editor can restyle it.

mod body;
mod runs;

use std::cell::{Cell, RefCell};

use maud::{Markup, PreEscaped, html};

use super::Language;
use crate::document::{Document, Figure};

/// Gives each figure as PNG, in turn. Without it, only its caption stands.
pub(crate) type Images<'a> = &'a dyn Fn(&Figure) -> Option<Vec<u8>>;

const MAIN: &str = "http://schemas.openxmlformats.org/wordprocessingml/2006/main";
const RELATIONS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const PACKAGE: &str = "http://schemas.openxmlformats.org/package/2006";
const WORD_TYPE: &str = "application/vnd.openxmlformats-officedocument.wordprocessingml";
/// The parts beside the text, each named as its relation is.
const PARTS: [&str; 4] = ["styles", "numbering", "settings", "footer"];

struct Docx<'a> {
    language: Language,
    images: Images<'a>,
    media: RefCell<Vec<Vec<u8>>>,
    addresses: RefCell<Vec<String>>,
    numbered_lists: Cell<usize>,
    bookmarks: Cell<usize>,
}

/// Each file's path and contents.
pub(crate) fn docx(
    document: &Document,
    language: Language,
    images: Images,
) -> Vec<(String, Vec<u8>)> {
    let docx = Docx {
        language,
        images,
        media: RefCell::default(),
        addresses: RefCell::default(),
        numbered_lists: Cell::default(),
        bookmarks: Cell::default(),
    };
    // The text comes first of those that depend on it.
    let parts = [
        ("[Content_Types].xml", content_types()),
        ("_rels/.rels", package_relations()),
        ("docProps/core.xml", docx.properties(document)),
        ("word/document.xml", docx.document(document)),
        ("word/_rels/document.xml.rels", docx.relations()),
        ("word/numbering.xml", docx.numbering()),
        ("word/styles.xml", docx.styles()),
        ("word/settings.xml", settings()),
        ("word/footer.xml", footer()),
    ];
    let declared = |(path, xml): (&str, Markup)| {
        let xml = format!(
            "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n{}",
            xml.0
        );
        (path.to_owned(), xml.into_bytes())
    };
    let media = (1..).zip(docx.media.take());
    let media =
        media.map(|(number, png): (usize, _)| (format!("word/media/image{number}.png"), png));
    parts.into_iter().map(declared).chain(media).collect()
}

impl Docx<'_> {
    fn document(&self, document: &Document) -> Markup {
        html! {
            w:document xmlns:w=(MAIN) xmlns:r=(RELATIONS)
                xmlns:wp="http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing" {
                w:body {
                    (self.blocks(&document.blocks, body::Setting::TOP))
                    w:sectPr {
                        w:footerReference w:type="default" r:id="footer" {}
                        w:pgSz w:w="11906" w:h="16838" {}
                        w:pgMar w:top="1134" w:right="1304" w:bottom="1134" w:left="1304" w:header="567" w:footer="567" w:gutter="0" {}
                        (self.direction())
                    }
                }
            }
        }
    }

    fn direction(&self) -> Markup {
        html! { @if self.language.is_right_to_left() { w:bidi {} } }
    }

    fn properties(&self, document: &Document) -> Markup {
        html! {
            cp:coreProperties xmlns:cp={ (PACKAGE) "/metadata/core-properties" } xmlns:dc="http://purl.org/dc/elements/1.1/" {
                @if let Some(title) = document.title() { dc:title { (self.language.plain(title)) } }
                dc:language { (self.language.code()) }
            }
        }
    }

    fn relations(&self) -> Markup {
        html! {
            Relationships xmlns={ (PACKAGE) "/relationships" } {
                @for part in PARTS { Relationship Id=(part) Type={ (RELATIONS) "/" (part) } Target={ (part) ".xml" } {} }
                @for number in 1..=self.media.borrow().len() {
                    Relationship Id={ "image" (number) } Type={ (RELATIONS) "/image" } Target={ "media/image" (number) ".png" } {}
                }
                @for (address, number) in self.addresses.borrow().iter().zip(1_usize..) {
                    Relationship Id={ "link" (number) } Type={ (RELATIONS) "/hyperlink" } Target=(address) TargetMode="External" {}
                }
            }
        }
    }

    /// List 1 has the bullets. Each numbered list is one of its own, so that it begins at 1.
    fn numbering(&self) -> Markup {
        let kinds = [(0, "bullet", "•"), (1, "decimal", "%1.")];
        html! {
            w:numbering xmlns:w=(MAIN) {
                @for (id, format, mark) in kinds {
                    w:abstractNum w:abstractNumId=(id) { w:lvl w:ilvl="0" {
                        w:start w:val="1" {} w:numFmt w:val=(format) {} w:lvlText w:val=(mark) {}
                        w:pPr { w:ind w:left="510" w:hanging="340" {} }
                    } }
                }
                w:num w:numId="1" { w:abstractNumId w:val="0" {} }
                @for list in 0..self.numbered_lists.get() {
                    w:num w:numId=(list + 2) {
                        w:abstractNumId w:val="1" {}
                        w:lvlOverride w:ilvl="0" { w:startOverride w:val="1" {} }
                    }
                }
            }
        }
    }

    fn styles(&self) -> Markup {
        let (own, english) = (self.language.code(), Language::default().code());
        let latin = if self.language.is_right_to_left() {
            english
        } else {
            own
        };
        let styles = include_str!("styles.xml").replace("{latin}", latin);
        PreEscaped(styles.replace("{bidi}", own))
    }
}

fn content_types() -> Markup {
    html! {
        Types xmlns={ (PACKAGE) "/content-types" } {
            Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml" {}
            Default Extension="xml" ContentType="application/xml" {}
            Default Extension="png" ContentType="image/png" {}
            Override PartName="/docProps/core.xml" ContentType="application/vnd.openxmlformats-package.core-properties+xml" {}
            Override PartName="/word/document.xml" ContentType={ (WORD_TYPE) ".document.main+xml" } {}
            @for part in PARTS { Override PartName={ "/word/" (part) ".xml" } ContentType={ (WORD_TYPE) "." (part) "+xml" } {} }
        }
    }
}

fn package_relations() -> Markup {
    html! {
        Relationships xmlns={ (PACKAGE) "/relationships" } {
            Relationship Id="document" Type={ (RELATIONS) "/officeDocument" } Target="word/document.xml" {}
            Relationship Id="core" Type={ (PACKAGE) "/relationships/metadata/core-properties" } Target="docProps/core.xml" {}
        }
    }
}

/// Without it, Word opens the file in its compatibility mode.
fn settings() -> Markup {
    html! {
        w:settings xmlns:w=(MAIN) { w:compat {
            w:compatSetting w:name="compatibilityMode" w:uri="http://schemas.microsoft.com/office/word" w:val="15" {}
        } }
    }
}

fn footer() -> Markup {
    html! {
        w:ftr xmlns:w=(MAIN) { w:p {
            w:pPr { w:pStyle w:val="Footer" {} }
            w:fldSimple w:instr="PAGE" { w:r { w:t { "1" } } }
        } }
    }
}
