//! A class of 100 students, who all submit an answer at the same moment, several times over.
//!
//! The server runs on a loopback port of its own choosing. Each time is from the first byte sent to
//! the last byte read. The run fails on an error or a wrong verdict, never on a time.

mod client;

use std::io::Write;
use std::net::TcpStream;
use std::process::ExitCode;
use std::sync::Barrier;
use std::time::{Duration, Instant};

use client::{Response, Server, form, text};

const STUDENTS: usize = 100;
const WAVES: usize = 20;
/// No request is begun later than this after the start of a scene.
const LONGEST: Duration = Duration::from_secs(60);

/// The hardest round of the opening lessons.
const LESSON: &str = "/course/no-perfect-candidate";
const EXERCISE: &str = include_str!("../../exercises/course/no-perfect-candidate.yaml");
/// The right answer, and then wrong colours, wrong opponents and rematches.
const ANSWERS: [&str; 4] = [
    "5-2, 8-7, 9-4, 3-6, 1 bye",
    "5-2, 7-8, 9-4, 3-6, 1 bye",
    "4-2, 8-7, 9-5, 3-6, 1 bye",
    "2-7, 5-8, 9-4, 3-6, 1 bye",
];

fn main() -> ExitCode {
    let server = Server::start(&[]);
    // The first request reads the messages, as the instructor's own visit would have done.
    assert_eq!(server.get(LESSON).status, 200);
    println!("{STUDENTS} students at once, {WAVES} times; in milliseconds");
    println!(
        "{:<28}requests  errors   median      p90      p99     most",
        ""
    );
    let scenes = [
        ("an exercise of the course", LESSON, None),
        (
            "an exercise from a file",
            "/exercise",
            Some(text("exercise", EXERCISE)),
        ),
    ];
    let mut errors = 0;
    for (name, address, exercise) in scenes {
        let requests = ANSWERS.map(|answer| {
            let fields = [text("action", "check"), text("q1-pairing", answer)];
            form(address, &Vec::from_iter(fields.into_iter().chain(exercise)))
        });
        errors += report(name, class(&server, &requests));
    }
    ExitCode::from(u8::from(errors > 0))
}

/// The time of each submission, or `None` for an error.
fn class(server: &Server, requests: &[Vec<u8>]) -> Vec<Option<Duration>> {
    let (together, start) = (Barrier::new(STUDENTS), Instant::now());
    let student = |seat: usize| {
        let stream = server.connect().ok();
        let submission = |wave: usize| {
            together.wait();
            let which = (seat + wave) % requests.len();
            let stream = stream.as_ref().filter(|_| start.elapsed() < LONGEST)?;
            submit(stream, &requests[which], which == 0)
        };
        Vec::from_iter((0..WAVES).map(submission))
    };
    std::thread::scope(|scope| {
        let students = Vec::from_iter((0..STUDENTS).map(|seat| scope.spawn(move || student(seat))));
        (students
            .into_iter()
            .flat_map(|thread| thread.join().unwrap()))
        .collect()
    })
}

fn submit(mut stream: &TcpStream, request: &[u8], is_right: bool) -> Option<Duration> {
    let start = Instant::now();
    stream.write_all(request).ok()?;
    let response = Response::read(stream).ok()?;
    let time = start.elapsed();
    let verdict = format!(
        "data-verdict=\"{}\"",
        if is_right { "right" } else { "wrong" }
    );
    (response.status == 200 && response.html().contains(&verdict)).then_some(time)
}

/// Prints one line, and gives the number of errors.
fn report(name: &str, outcomes: Vec<Option<Duration>>) -> usize {
    let mut times: Vec<Duration> = outcomes.iter().flatten().copied().collect();
    times.sort();
    let errors = outcomes.len() - times.len();
    print!("{name:<28}{:>8}{errors:>8}", outcomes.len());
    for percent in [50, 90, 99, 100] {
        let place = (times.len() * percent).div_ceil(100).saturating_sub(1);
        print!(
            "{:>9.1}",
            times
                .get(place)
                .map_or(f64::NAN, |time| time.as_secs_f64() * 1000.0)
        );
    }
    println!();
    errors
}
