module example.com/notekeep

go 1.22
