//! What holds for every page.

use std::collections::BTreeSet;

use super::client::Server;
use super::values;

/// Follows every link from the first page, and gives the addresses that it found.
fn walk(server: &Server, language: &str) -> BTreeSet<String> {
    let (mut seen, mut waiting) = (BTreeSet::new(), vec!["/".to_owned()]);
    while let Some(address) = waiting.pop() {
        let is_made_anew = address.starts_with("/fresh") || address.starts_with("/mock/paper");
        let is_elsewhere = is_made_anew || address.contains("lang=");
        if address.is_empty() || is_elsewhere || !seen.insert(address.clone()) {
            continue;
        }
        assert!(
            address.starts_with('/'),
            "{address} is not part of the program"
        );
        let page = server.get(&address).is(200);
        assert!(
            page.header("content-security-policy")
                .starts_with("default-src 'none'")
        );
        if address.starts_with("/assets/") {
            let imports = values(&page.html(), " from ");
            waiting.extend(imports.iter().map(|name| name.replace("./", "/assets/")));
            continue;
        }
        if address.ends_with("handout=1") {
            assert!(page.header("content-disposition").ends_with(".html"));
            continue;
        }
        let html = page.html();
        assert!(
            html.contains(&format!("<html lang=\"{language}\"")),
            "{address}"
        );
        assert_eq!(html.matches("<h1").count(), 1, "{address}");
        for refused in [" style=", "<style", " onclick=", "<script>", ">web-"] {
            assert!(!html.contains(refused), "{address} has {refused}");
        }
        let links = [values(&html, " href="), values(&html, " src=")].concat();
        waiting.extend(
            links
                .iter()
                .map(|link| link.split('#').next().unwrap().to_owned()),
        );
    }
    seen
}

#[test]
fn every_link_leads_somewhere_in_both_languages() {
    let english = walk(&Server::start(&[]), "en");
    assert_eq!(english, walk(&Server::start(&["--lang", "fa"]), "fa"));
    let course = crate::common::root()
        .join("exercises/course")
        .read_dir()
        .unwrap();
    for file in course.map(|file| file.unwrap().path()) {
        let address = format!("/course/{}", file.file_stem().unwrap().display());
        assert!(
            english
                .iter()
                .any(|seen| seen.split('?').next() == Some(&address)),
            "{address}"
        );
    }
    assert!(english.contains("/rules/2017/repeated-downfloat"));
    assert!(english.contains("/assets/board.js"));
}

#[test]
fn a_page_in_another_language_runs_its_own_way_and_keeps_to_it() {
    let html = Server::start(&[])
        .get("/course/met-before?lang=fa")
        .is(200)
        .html();
    assert!(html.contains(r#"<html lang="fa" dir="rtl">"#));
    let mut leaving = values(&html, " href=");
    leaving.retain(|link| link.starts_with('/') && !link.starts_with("/assets/"));
    leaving.retain(|link| !link.contains("lang=fa"));
    assert_eq!(
        leaving,
        ["/course/met-before?lang=en"],
        "only the switch leads to English"
    );
}

#[test]
fn the_rules_are_found_by_number_and_by_word() {
    let server = Server::start(&[]);
    server.get("/rules?q=C.12").is(200).says("C.12 in 2017");
    server.get("/rules?q=c14").is(200).says("C14 in 2026");
    let none = server
        .get("/rules?q=%3Cb%3Ezzz")
        .is(200)
        .says("nothing on “<b>zzz”");
    assert!(!none.html().contains("<b>"));
}
