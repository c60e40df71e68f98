//! The articles that answer a question besides the one that decides it.

use crate::document::Article;
use crate::subjects::pairing::grade::truth::is_alike;
use crate::subjects::pairing::rules::{Rule, RuleKind};
use crate::subjects::pairing::solution::goes_with;
use crate::tournament::Edition;

/// The rule that decides a question, and the others that earn its marks.
pub(super) struct Answers {
    edition: Edition,
    decisive: Rule,
    others: Vec<Rule>,
}

impl Answers {
    pub fn new(edition: Edition, decisive: Rule, is_true: impl Fn(Rule) -> bool) -> Answers {
        let own = decisive.article(edition);
        // Of two rules with one article, a student can cite only one.
        let is_other = |rule: &Rule| {
            let article = rule.article(edition);
            let first = Rule::of(edition).find(|other| other.article(edition) == article);
            article != own && first == Some(*rule)
        };
        let earns_marks = |rule: &Rule| is_alike(decisive, *rule) || is_true(*rule);
        Answers {
            edition,
            decisive,
            others: Rule::of(edition)
                .filter(is_other)
                .filter(earns_marks)
                .collect(),
        }
    }

    pub fn others(&self) -> Vec<Article> {
        let others = self.others.iter();
        others.map(|rule| rule.in_edition(self.edition)).collect()
    }

    /// Whether a second criterion is a reason in its own right. A definition or a step of the
    /// procedure only restates the first, and so does a criterion that goes with it.
    pub fn is_arguable(&self) -> bool {
        self.others.iter().any(|&other| {
            let restates = matches!(other.kind(), RuleKind::Definition | RuleKind::Procedure)
                || is_alike(self.decisive, other)
                || goes_with(self.decisive, other)
                || (self.decisive, other) == (Rule::SecondBye, Rule::Completion);
            !restates
        })
    }
}
