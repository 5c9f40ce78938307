use crate::Download;

#[test]
fn assembles_out_of_order() {
    let mut download = Download::new(4);
    download.write(2, b"cd").unwrap();
    assert!(!download.is_complete());
    download.write(0, b"ab").unwrap();
    assert_eq!(download.finish().unwrap(), b"abcd");
}
