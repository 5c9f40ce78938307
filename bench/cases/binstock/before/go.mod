module example.com/binstock

go 1.22
