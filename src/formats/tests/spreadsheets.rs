use super::{assert_complains, assert_says, tournament};

const CLEAN: &str = "Name,Title,Rating\n\"Lee, Ann\",,1875\n\"Kay, Bo\",WGM,2340\n\"Ng, Cy\",,\n";

#[test]
fn a_list_is_read_however_it_was_saved() {
    let saved = [
        "sep=;\r\nNAME;TITLE;ELO\r\nLee, Ann;;1875\r\nKay, Bo;wgm;2.340\r\nNg, Cy;;0\r\n",
        "\n\nNo\tRtg\tName\tTit\tClub\n2\t1875.0\tLee, Ann\t\tA\n\t\t\t\t\n1\t2,340\t Kay,  Bo \tWGM\tB\n3\t-\tNg, Cy\t-\n",
        ",First name,Last name,FIDE rating,Title\n,Ann,Lee,1875,\n,Bo,Kay,2.34E+03,WGM\n,,,,\n,Cy,Ng,unrated,\n",
        "نام،نام خانوادگی،ریتینگ،عنوان\nAnn،Lee،۱۸۷۵،\nBo،Kay،۲۳۴۰،WGM\nCy،Ng،،\n",
        "| Name | Title | Rating |\n|---|---|---|\n| Lee, Ann | | 1875 |\n| Kay, Bo | WGM | 2340 |\n| Ng, Cy | | |\n",
        // As a tournament server lists them, with the titles under no heading.
        "No.;;Name;FideID;FED;Rtg\n1;WGM;Kay, Bo;1;IRI;2340\n2;;Lee, Ann;2;SWE;1875\n3;;Ng, Cy;;SWE;0\n",
    ];
    let seeding = |list| {
        let players = tournament(list).into_draft().players.into_iter();
        Vec::from_iter(players.map(|own| (own.id, own.name, own.title, own.rating)))
    };
    for list in saved {
        assert_eq!(seeding(list), seeding(CLEAN), "{list}");
    }
}

#[test]
fn a_line_above_the_header_is_the_title() {
    assert_says(
        &format!("Spring Open,,\nPlayers,,\n,,\n{CLEAN}"),
        "title: Spring Open\n",
    );
}

#[test]
fn pairing_numbers_outrank_ratings() {
    assert_says(
        "SNo,Name,Rating\n2,Ann,2000\n1,Bo,1500",
        "{number: 1, name: Bo,",
    );
}

#[test]
fn each_fault_is_named() {
    let lists = [
        ("Name,Rating\nLee, Ann,1875", "csv-extra-cells"),
        ("Name,Rating\nAnn,18x5\n,1500", "rating csv-no-name"),
        ("Name,Rating\n\"Ann,1875\nBo,1500", "csv-open-quote"),
        ("Name,Rating\n", "no-players"),
        ("SNo,Name\n1,Ann\n1,Bo", "number-twice"),
        (
            "Name,Strength\nAnn,1875",
            "warning: table-columns csv-no-ratings",
        ),
        (
            "No,Name,Rating\n1,Ann,1500\n2,Bo,1875",
            "warning: csv-renumbered",
        ),
        ("Name,Rating\nAnn,1500\nAnn,1500", "warning: name-repeated"),
        (
            "Name,Rating\nAnn,1500\nBo,1600\nTotal,3100",
            "warning: csv-summary",
        ),
    ];
    for (list, expected) in lists {
        assert_complains(list, expected);
    }
}
