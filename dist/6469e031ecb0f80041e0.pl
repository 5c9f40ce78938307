# forward.pl PORT SOCKET
# Runs inside a fetch. Package managers speak TCP, so this passes a port of the loopback on to the mirror's Unix socket.
# It returns as soon as the port is open, and goes on in the background.
use strict;
use warnings;
use IO::Socket::INET;
use IO::Socket::UNIX;

my ($port, $path) = @ARGV;
my $listener = IO::Socket::INET->new(LocalAddr => "127.0.0.1:$port", Listen => 512) or die "cannot listen: $!\n";
exit if fork // die "fork: $!\n";
$SIG{CHLD} = 'IGNORE';

sub relay {
    my ($one, $other) = @_;
    my $both = '';
    vec($both, fileno $_, 1) = 1 for $one, $other;
    while (select(my $ready = $both, undef, undef, undef) > 0) {
        my ($from, $to) = vec($ready, fileno $one, 1) ? ($one, $other) : ($other, $one);
        sysread $from, my $bytes, 1 << 16 or return;
        print {$to} $bytes or return;
    }
}

while (1) {
    my $client = $listener->accept or next;
    next if fork // 1;
    relay($client, IO::Socket::UNIX->new(Peer => $path) // exit);
    exit;
}
