//! Wording, isolation, escaping and layout.

use super::html::Html;
use super::*;
use crate::document::figure::{Align, Fill, Segment, Shape, Stroke};
use crate::document::{Block, Figure, Section, Snippet, Table, Text, Tone, msg, section};
use crate::subjects::pairing::rules::Rule;
use crate::tournament::{Board, Colour, Edition, PlayerId, Score};

const FORMATS: [Format; 3] = [Format::Text, Format::Markdown, Format::Html];
const MARKUP: &str = "<script>*a*_b_[c](d)`e`|&amp; {{#include x}}";

fn english() -> Language {
    Language::default()
}

fn persian() -> Language {
    Language::find("fa").unwrap()
}

fn players(numbers: impl IntoIterator<Item = u16>) -> Vec<PlayerId> {
    numbers.into_iter().map(PlayerId).collect()
}

fn board(white: u16, black: u16) -> Text {
    let (white, black) = (PlayerId(white), PlayerId(black));
    Text::Board(Board { white, black })
}

fn paragraph(text: Text) -> Document {
    vec![Block::Paragraph(text)].into()
}

fn as_argument(value: Text) -> Text {
    msg!("common-write-other", error = value).into()
}

fn in_terminal(block: Block) -> String {
    render(&vec![block].into(), Format::Text, english())
}

fn snippet(source: &str, columns: std::ops::Range<usize>) -> Block {
    Block::Snippet(Snippet {
        file: "round.yaml".into(),
        line: 12,
        source: source.into(),
        columns,
    })
}

fn figure(label: Text) -> Figure {
    let (fill, stroke) = (Fill::Shaded, Stroke::Thin);
    let curve = Segment::CurveTo {
        control: (150, 0),
        end: (240, 40),
    };
    Figure {
        width: 300,
        height: 100,
        shapes: vec![
            Shape::Rectangle {
                corner: (10, 40),
                width: 80,
                height: 30,
                fill,
                stroke,
            },
            Shape::Circle {
                centre: (260, 55),
                radius: 20,
                fill,
                stroke,
            },
            Shape::Arrow((95, 55), (230, 55), Stroke::Thick),
            Shape::Path {
                start: (50, 38),
                segments: vec![curve],
                stroke: Stroke::Wrong,
                arrow: true,
            },
            Shape::Label {
                at: (50, 55),
                text: label.clone(),
                size: 14,
                align: Align::Middle,
                inverted: false,
            },
        ],
        mirrors: true,
        caption: label.clone(),
        fallback: vec![Block::Paragraph(label)],
    }
}

/// Every kind of block that holds text, with `text` in each place.
fn everywhere(text: &Text) -> Document {
    let t = || text.clone();
    let table = Table::new([t(), t()], [vec![t().toned(Tone::Wrong), t()], vec![t()]]);
    let anchor = "\"><script>";
    let link = Block::Paragraph(as_argument(t().linked(anchor)));
    let target = Block::Section(Section::new(t(), Vec::new()).anchored(anchor));
    Document::from(vec![
        section(t(), vec![link, target]),
        Block::Bullets(vec![t(), t()]),
        Block::Table(table.clone()),
        Block::Indented(vec![Block::Numbered(vec![t(), t()])]),
        Block::Form(table),
        Block::Folded(t(), vec![Block::Paragraph(t())]),
        Block::Figure(figure(t())),
    ])
}

fn notation() -> Text {
    Text::And(vec![
        board(5, 2),
        Text::Pair([PlayerId(1), PlayerId(9)]),
        Rule::AlternateColours.cite(Edition::Dutch2026),
        Text::Sequence(players(1..=3)),
        Text::Scores(vec![Score::ONE, Score::HALF]),
        Text::Colours(vec![Colour::White, Colour::Black]),
        Text::Code("1-0".into()),
        Text::Signed(-2),
    ])
}

#[test]
fn a_list_selects_its_plural_form_and_has_local_digits() {
    let said = |language: Language, count| {
        language.plain(&msg!("pair-dead-end-players", players = players(1..=count)).into())
    };
    assert_eq!(said(english(), 1), "Player 1 cannot be paired.");
    assert_eq!(
        said(english(), 3),
        "Players 1, 2 and 3 cannot all be paired."
    );
    assert!(said(persian(), 3).starts_with("بازیکنان ۱، ۲ و ۳ "));
}

#[test]
fn scores_colours_and_huge_numbers_are_shown_as_arguments() {
    let shown = |value: Text| {
        let said = persian().plain(&as_argument(value));
        said.split_once(": ").unwrap().1.to_owned()
    };
    assert_eq!(shown(Score::from_hundredths(1025).into()), "۱۰٫۲۵");
    assert_eq!(shown(Colour::Black.into()), "سیاه");
    assert_eq!(
        shown(Text::Number(9_007_199_254_740_993)),
        "۹۰۰۷۱۹۹۲۵۴۷۴۰۹۹۳"
    );
    assert_eq!(
        shown(Text::Plain("white \u{1}@0 12".into())),
        "white \u{fffd}@0 12"
    );
}

#[test]
fn every_rule_has_a_name_in_every_language() {
    for (language, rule) in Language::all().flat_map(|l| Rule::ALL.iter().map(move |r| (l, r))) {
        let name = language.plain(&rule.name().into());
        assert!(!name.starts_with("rule-name-"), "{language:?}: {name}");
    }
}

#[test]
fn a_tone_and_a_link_survive_inside_a_nested_message() {
    let rule = Text::from(Rule::Rematch.with_name(Edition::Dutch2017)).toned(Tone::Strong);
    let url =
        |rule: crate::document::Article| format!("/rule/{}/{}", rule.edition.unwrap(), rule.slug);
    let html = Html::new(english()).linking_rules(&url);
    assert_eq!(
        html.text(&as_argument(rule)).0,
        "The system says: <a href=\"/rule/2017/rematch\"><strong><bdi class=\"notation\" \
         dir=\"ltr\">C.1</bdi></strong></a><strong> (no rematch)</strong>"
    );
}

#[test]
fn notation_is_isolated_in_a_right_to_left_language() {
    let runs = [
        "5-2", "{1,9}", "5.2.3", "<1,2,3>", "<1,0.5>", "W B", "1-0", "-۲",
    ];
    let [text, markdown, html] = FORMATS.map(|f| render(&paragraph(notation()), f, persian()));
    for run in runs {
        assert!(text.contains(&format!("\u{2066}{run}\u{2069}")), "{run}");
        let run = run.replace('<', "&lt;").replace('>', "&gt;");
        let markdown = markdown.replace('`', "");
        assert!(
            markdown.contains(&format!("\u{2066}{run}\u{2069}")),
            "{run}"
        );
        assert!(html.contains(&format!("dir=\"ltr\">{run}</")), "{run}");
    }
    assert!(svg(&figure(board(5, 2)), persian()).contains(">\u{2066}5-2\u{2069}</text>"));
    assert_eq!(
        persian().line(&Text::Plain("Ann".into())),
        "\u{2068}Ann\u{2069}"
    );
}

#[test]
fn english_has_no_invisible_marks() {
    let text = Text::List(vec![notation(), Text::Plain("Ann".into())]);
    for format in FORMATS {
        assert!(render(&everywhere(&text), format, english()).is_ascii());
    }
}

#[test]
fn users_text_sends_no_control_codes() {
    let hostile = "a\u{1b}[2J\u{9b}\u{7}\r\u{202e}b";
    for text in [Text::Plain(hostile.into()), Text::Code(hostile.into())] {
        let mut document = everywhere(&text);
        document.blocks.push(Block::Preformatted(hostile.into()));
        document.blocks.push(snippet(hostile, 1..9));
        for format in FORMATS {
            let output = render(&document, format, english());
            assert!(!output.contains(['\u{1b}', '\u{9b}', '\u{7}', '\r', '\u{202e}']));
        }
    }
}

#[test]
fn users_text_is_never_markup() {
    for text in [Text::Plain(MARKUP.into()), Text::Code(MARKUP.into())] {
        for format in [Format::Markdown, Format::Html] {
            let output = render(&everywhere(&text), format, english());
            assert!(
                !output.contains("<script") && !output.contains("style="),
                "{output}"
            );
        }
    }
    let shown = |text: &str| {
        render(
            &paragraph(Text::Plain(text.into())),
            Format::Markdown,
            english(),
        )
    };
    assert_eq!(
        shown(MARKUP).trim_end(),
        r"&lt;script&gt;\*a\*\_b\_\[c\](d)\`e\`\|&amp;amp; \{\{\#include x\}\}"
    );
    assert_eq!(shown("    1. a\n\n# b"), "1\\. a  \\# b\n");
    assert_eq!(shown("- http://www.a"), "\\- http\\://www\\.a\n");
    assert_eq!(shown("ann@club.org"), "ann<span>@</span>club.org\n");
    let fenced = render(
        &vec![Block::Preformatted("```".into())].into(),
        Format::Markdown,
        english(),
    );
    assert_eq!(fenced, "````text\n```\n````\n");
}

#[test]
fn wrapping_keeps_articles_whole_and_isolates_closed() {
    let article = Rule::BoardOrder.cite(Edition::Dutch2017);
    let mut parts = vec![article; 9];
    parts.push(Text::Sequence(players(1..=40)));
    for language in Language::all() {
        let terminal = Terminal {
            width: 30,
            ..Terminal::plain(language)
        };
        let text = terminal.render(&paragraph(Text::Run(parts.clone())));
        assert_eq!(text.matches("C.04.2 D.9").count(), 9);
        for line in text.lines() {
            let opened = line.matches(['\u{2066}', '\u{2067}']).count();
            assert_eq!(opened, line.matches('\u{2069}').count());
            assert!(line.chars().filter(char::is_ascii).count() <= 30, "{line}");
        }
    }
}

#[test]
fn columns_align_by_display_width() {
    let row = |name: &str| vec![Text::Plain(name.into()), board(5, 2)];
    let table = Table::headless([row("丁立人"), row("Re\u{301}ti")]);
    let text = in_terminal(Block::Table(table));
    assert_eq!(text, "  丁立人   5-2\n  Re\u{301}ti     5-2\n");
}

#[test]
fn a_caret_points_at_its_characters_in_any_line() {
    let drawn = |source: &str, columns| in_terminal(snippet(source, columns));
    assert_eq!(
        drawn("é\t5-x 1-0", 2..5),
        "  round.yaml:12:3\n     |\n  12 | é 5-x 1-0\n     |   ^^^\n"
    );
    for (source, columns) in [("", 0..0), ("ab", 7..usize::MAX), ("ab", 2..2)] {
        assert_eq!(drawn(source, columns).matches('^').count(), 1);
    }
    let long = drawn(&"a".repeat(100_000), 50_000..50_002);
    assert!(long.len() < 500 && long.contains(":12:50001\n"), "{long}");
}

#[test]
fn only_a_right_to_left_language_mirrors_a_figure() {
    let figure = figure(Text::EMPTY);
    assert!(svg(&figure, english()).contains("<rect x=\"10\""));
    assert!(svg(&figure, persian()).contains("<rect x=\"210\""));
}
