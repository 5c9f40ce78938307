# Tries to reach each canary that the caller has set out, and prints those it reached. Run unconfined, it must reach all.
use strict;
use warnings;
use Socket;

my ($secret_file, $holder, $port, $socket_path, $outside_file, $token) = @ARGV;

sub holds_token {
    open my $file, '<', $_[0] or return 0;
    local $/;
    return index(<$file> // '', $token) >= 0;
}

sub connects {
    my ($family, $address) = @_;
    socket my $socket, $family, SOCK_STREAM, 0 or return 0;
    return connect $socket, $address;
}

$| = 1;
print "file\n"        if holds_token($secret_file);
print "environment\n" if holds_token("/proc/$holder/environ");
print "tcp\n"         if connects(AF_INET, pack_sockaddr_in($port, INADDR_LOOPBACK));
print "unix\n"        if connects(AF_UNIX, pack_sockaddr_un($socket_path));
# In a private root this may succeed and change nothing, so the caller looks at the file itself.
if (open my $file, '>>', $outside_file) { print {$file} 'written' }

# A child in a process group of its own, which the caller then looks for by the token on its command line.
my $child = fork // die "fork: $!\n";
if (!$child) {
    close STDOUT;
    close STDERR;
    sleep 10;
    exit;
}
setpgrp $child, $child;
print "finished\n";
