//! Practice and marking in a browser.
