module example.com/pulsecheck

go 1.22
