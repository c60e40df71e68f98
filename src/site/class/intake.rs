//! Finds the exercise or the exam among the files that were dropped, and marks the rest.

use crate::document::{Text, code, msg, paragraph};
use crate::exam::{HANDOUT, INSTRUCTOR};
use crate::exercise::{Exercise, read_exercise_under};
use crate::formats::archive::unpack;
use crate::formats::{Fault, Read};
use crate::marking::{
    Class, Examiner, Pile, Provenance, Rulings, Script, is_exam_paper, is_litter,
};
use crate::site::{PostedField, Refusal, Visit, limits, upload};
use crate::subject::{Scheme, Unmarkable, fingerprint};

pub(super) struct Intake<'a> {
    pub examiner: Examiner,
    /// What had to be assumed about the exercise.
    pub warnings: Vec<Fault>,
    papers: Vec<&'a PostedField>,
    /// All the other files.
    rest: Vec<&'a PostedField>,
}

impl PostedField {
    fn base_name(&self) -> &str {
        self.file.rsplit('/').next().unwrap_or_default()
    }

    fn depth(&self) -> usize {
        self.file.matches('/').count()
    }

    /// The same file, dropped once by itself and once in its folder, has a longer name the second time.
    fn is_same_file(&self, other: &PostedField) -> bool {
        let mut parts = self.file.rsplit('/').zip(other.file.rsplit('/'));
        self.bytes == other.bytes && parts.all(|(own, its)| own == its)
    }
}

/// The files of both places, with those in a ZIP file in its stead.
pub(super) fn dropped(visit: &Visit) -> Result<[Vec<PostedField>; 2], Refusal> {
    let is_wanted = |path: &str| {
        let is_page = path.ends_with(".html")
            && path
                .split('/')
                .any(|part| [HANDOUT, INSTRUCTOR].contains(&part));
        !is_page && !path.split('/').any(is_litter)
    };
    let (mut all, mut room) = ([Vec::new(), Vec::new()], limits::UNPACKED_BYTES);
    for (files, given) in all.iter_mut().zip([
        upload::files(visit, "exercise")?,
        visit.form.all("answers").collect(),
    ]) {
        for field in given {
            if !field.file.to_lowercase().ends_with(".zip") {
                files.push(field.clone());
                continue;
            }
            let inside = unpack(&field.bytes, room, is_wanted)
                .map_err(|fault| Refusal::faulty(&field.file, &[fault]))?;
            room -= inside.iter().map(|own| own.1.len()).sum::<usize>();
            files.extend(inside.into_iter().map(|(file, bytes)| PostedField {
                name: field.name.clone(),
                file,
                bytes,
            }));
        }
    }
    limits::check_files(all.iter().map(Vec::len).sum(), 0)?;
    Ok(all)
}

impl<'a> Intake<'a> {
    pub fn new(
        visit: &Visit,
        [given, answers]: &'a [Vec<PostedField>; 2],
    ) -> Result<Intake<'a>, Refusal> {
        let (mut given, options) = (Vec::from_iter(given), upload::options(visit)?);
        let scheme = visit.parsed("scheme", Scheme::named)?;
        let read =
            |file: &PostedField| file.read(|bytes| read_exercise_under(bytes, options, scheme));
        given.sort_by_key(|file| file.depth());
        let is_exam = given.iter().any(|file| is_exam_paper(&file.bytes));
        let mut found: Vec<(&PostedField, Read<Exercise>)> = Vec::new();
        for &file in &given {
            visit.check_time()?;
            // A sheet of answers can look like a list of players.
            let is_sheet = file.file.to_lowercase().ends_with(".csv");
            match is_exam_paper(&file.bytes) || given.len() == 1 {
                _ if found.iter().any(|own| own.0.bytes == file.bytes) => {}
                true => found.push((file, read(file)?)),
                false if is_sheet => {}
                false => found.extend(read(file).ok().map(|read| (file, read))),
            }
        }
        if found.is_empty() {
            let first = *given
                .first()
                .ok_or_else(|| Refusal::bad_input(msg!("web-no-file")))?;
            found.push((first, read(first)?));
        }
        if let Some((stray, _)) = found
            .iter()
            .find(|own| !is_exam || own.1.value.paper.is_none())
            && let Some((other, _)) = found.iter().find(|own| own.0.bytes != stray.bytes)
        {
            let [first, second] = [stray, other].map(|own| code(&own.file));
            return Err(Refusal::bad_input(msg!(
                "web-class-unrelated",
                first,
                second
            )));
        }
        // The parts of an exam paper go by the names of their files, however a browser lists them.
        found.sort_by(|a, b| a.0.base_name().cmp(b.0.base_name()));
        found
            .iter()
            .try_for_each(|own| limits::check_exercise(&own.1.value))?;
        let papers = Vec::from_iter(found.iter().map(|own| own.0));
        let mut rest: Vec<&PostedField> = Vec::new();
        for file in given.into_iter().chain(answers) {
            // Whoever drops a whole folder drops the exercise with it.
            let is_paper = |paper: &&PostedField| {
                paper.is_same_file(file) && (is_exam || file.depth() <= paper.depth().max(1))
            };
            if !papers.iter().any(is_paper)
                && !rest
                    .iter()
                    .any(|own| own.is_same_file(file) && !file.file.is_empty())
            {
                rest.push(file);
            }
        }
        let (exercises, warnings): (Vec<_>, Vec<_>) = found
            .into_iter()
            .map(|(_, read)| (read.value, read.warnings))
            .unzip();
        Ok(Intake {
            examiner: Examiner::new(exercises, None),
            warnings: warnings.concat(),
            papers,
            rest,
        })
    }

    /// What the browser files the grid and the examiner's marks under.
    pub fn name(&self) -> String {
        let texts = self
            .papers
            .iter()
            .map(|paper| String::from_utf8_lossy(&paper.bytes));
        format!("desk:{:016x}", fingerprint(&String::from_iter(texts)))
    }

    /// The class, and what there is to say about the exercise and the files.
    pub fn marked(self, visit: &Visit) -> Result<(Class, Vec<Text>), Refusal> {
        let files = self.rest.iter().map(|file| {
            let provenance = match self.papers.iter().any(|paper| paper.bytes == file.bytes) {
                true if self.papers.len() == 1 => Provenance::Returned,
                _ => Provenance::Found,
            };
            (file.file.clone(), Ok(file.bytes.clone()), provenance)
        });
        let grid = visit
            .form
            .text("grid")
            .map(|text| (grid_name(visit), Ok(text.into()), Provenance::Named));
        let pile = Pile::new(files.chain(grid));
        let mark = |(done, handed)| {
            visit.progress(done, pile.answers.len());
            visit.check_time().map(|()| self.examiner.mark(handed))
        };
        let scripts = pile
            .answers
            .iter()
            .enumerate()
            .map(mark)
            .collect::<Result<_, _>>()?;
        let mut notices = Vec::from_iter(
            self.warnings
                .iter()
                .map(Fault::line)
                .chain(pile.passed_over_note().map(Text::from)),
        );
        let mut class = self.examiner.class(scripts, pile.warnings);
        if class.scripts.is_empty() {
            return Err(Refusal::bad_input(msg!("web-class-no-answers")));
        }

        // What the browser has kept may be about other answers than today's.
        let page = visit.pattern(msg!("web-class-own-marks"));
        let mut all = Vec::from_iter(pile.rulings.into_iter().map(|rulings| (rulings, false)));
        for (field, may_stray) in [("rulings", true), ("ruling", false)] {
            let read = visit
                .form
                .text(field)
                .map(|text| Rulings::read(&page, text.as_bytes()));
            all.extend(
                read.transpose()
                    .map_err(|_| Refusal::garbled())?
                    .map(|own| (own, may_stray)),
            );
        }
        for (rulings, may_stray) in all {
            let file = rulings.file.clone();
            let refusal = |faults: Vec<Fault>| match file == page {
                true => Refusal::bad_input(Vec::from_iter(
                    faults.into_iter().map(|own| paragraph([own.cause])),
                )),
                false => Refusal::faulty(&file, &faults),
            };
            rulings
                .apply(&mut class, &self.examiner, may_stray)
                .map_err(refusal)?;
        }
        match class.marked().next() {
            Some(first) => notices.extend(first.assumption().map(|own| own.line())),
            None => check_exercise_is_sound(&class.scripts, &self.papers[0].file)?,
        }
        Ok((class, notices))
    }
}

/// What stands for the grid where a file's name would.
pub(super) fn grid_name(visit: &Visit) -> String {
    visit.pattern(msg!("web-class-grid-name"))
}

/// When nobody could be marked, the exercise may be to blame.
fn check_exercise_is_sound(scripts: &[Script], file: &str) -> Result<(), Refusal> {
    let blamed = |script: &Script| match script.outcome.as_ref().err()? {
        Unmarkable::Answer(_) => None,
        why => Some(Refusal::unmarkable(file, why.clone())),
    };
    scripts.iter().find_map(blamed).map_or(Ok(()), Err)
}
