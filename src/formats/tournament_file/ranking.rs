//! The keys that bear on the standings alone.

use crate::document::msg;
use crate::formats::load::Need;
use crate::formats::notation::{self, key_form, means};
use crate::formats::yaml::{Fields, Node, Writer, flow, scalar};
use crate::formats::{Fault, Reader, fault};
use crate::tournament::{ByeKind, Draft, RankingTerms, System, TiebreakRules};

const SYSTEMS: [(&str, System); 2] = [
    ("swiss", System::Swiss),
    ("round-robin", System::RoundRobin),
];

pub(super) fn read(reader: &mut Reader, fields: &mut Fields<'_>, need: Need, draft: &mut Draft) {
    let system = reader.optional(fields, &["system"], |reader, node| {
        match reader.parsed(node, system, |text| {
            Fault::with_choices(msg!("input-system", text), SYSTEMS.map(|own| own.0))
        })? {
            System::RoundRobin if need == Need::Pairing => {
                reader.refuse(&node.span, fault!("input-round-robin"))
            }
            system => Some(system),
        }
    });
    let cycles = fields
        .peek("cycles")
        .filter(|_| draft.particulars.cycles.is_some());
    match (cycles, system) {
        (Some(node), Some(System::Swiss)) => {
            reader.fault(&node.span, fault!("input-cycles-in-swiss"))
        }
        (Some(node), None) if need == Need::Pairing && fields.peek("system").is_none() => {
            reader.fault(&node.span, fault!("input-round-robin"));
        }
        _ => {}
    }
    let system = system.or(cycles.map(|_| System::RoundRobin));
    let listed = fields.take("tiebreaks").map_or(&[][..], Node::items);
    let listed = listed.iter().filter_map(|item| reader.text(item));
    let order = RankingTerms::after_points(listed.flat_map(RankingTerms::codes).collect());
    let rules = reader.optional(fields, &["tiebreak_rules"], edition);
    draft.ranking = RankingTerms {
        system: system.unwrap_or_default(),
        order,
        rules: (rules.or(draft.ranking.rules)).or(draft.dated_tiebreak_rules()),
    };
    // The free player of a round robin is written as the bye, and scores nothing.
    if draft.ranking.system == System::RoundRobin {
        let byes = draft.rounds.iter_mut().flat_map(|round| &mut round.byes);
        for bye in byes.filter(|bye| bye.kind == ByeKind::PairingAllocated) {
            bye.kind = ByeKind::ZeroPoint;
        }
    }
}

fn system(text: &str) -> Option<System> {
    match key_form(text) {
        word if means(&word, "swiss") => Some(System::Swiss),
        word if means(&word, "round-robin") => Some(System::RoundRobin),
        _ => None,
    }
}

pub(super) fn edition(reader: &mut Reader, node: &Node) -> Option<TiebreakRules> {
    let refusal = |text| fault!("input-tiebreak-rules", text);
    reader.parsed(node, notation::tiebreak_rules, refusal)
}

impl Writer {
    /// All but the edition, whose key depends on the kind of file.
    pub(super) fn ranking_terms(&mut self, terms: &RankingTerms) {
        let unusual = SYSTEMS.iter().skip(1).find(|own| own.1 == terms.system);
        self.optional("system", unusual.map(|own| own.0));
        let is_plain = |code: &str| {
            code.starts_with(char::is_alphabetic)
                && code
                    .chars()
                    .all(|c| c.is_ascii_alphanumeric() || "/+-_".contains(c))
        };
        let codes = terms.order.iter().map(|code| match is_plain(code) {
            true => code.clone(),
            false => scalar(code),
        });
        self.optional("tiebreaks", (!terms.order.is_empty()).then(|| flow(codes)));
    }
}
