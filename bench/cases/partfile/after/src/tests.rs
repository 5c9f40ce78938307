use crate::Download;

#[test]
fn assembles_out_of_order() {
    let mut download = Download::new(4);
    download.write(2, b"cd").unwrap();
    assert!(!download.is_complete());
    download.write(0, b"ab").unwrap();
    assert_eq!(download.finish().unwrap(), b"abcd");
}

#[test]
fn repeated_and_overlapping_chunks_count_once() {
    let mut download = Download::new(10);
    download.write(0, b"abcd").unwrap();
    download.write(0, b"abcd").unwrap();
    download.write(2, b"cdef").unwrap();
    assert_eq!(download.percent(), 60);
}

#[test]
fn an_empty_file_is_done() {
    assert_eq!(Download::new(0).percent(), 100);
}
