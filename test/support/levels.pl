# levels.pl [--no-user-namespaces] [--reach PATH]... -- COMMAND...
# Runs COMMAND as if on another kind of machine. Only that process and its children are affected. Needs root.
use strict;
use warnings;

my $scripts = __FILE__ =~ s{test/support/levels\.pl\z}{src/sandbox/perl}r;
require "$scripts/$_.pl" for qw(linux privileges);

# Refuses new user namespaces, as Ubuntu's AppArmor and Docker's seccomp profile do in effect. Root may set a filter
# without no_new_privs, so sudo still works.
sub forbid_user_namespaces {
    my @program = (load_word(0), on_call(unshare => load_argument(0), jump_if_any(0x1000_0000, 0, 1), fail_with(1), allow()), allow());
    my $code = join '', @program;
    prctl(22, 2, pack('S x6 P', scalar @program, $code));
}

sub lineage {
    my $reached = '';
    return map { $reached .= "/$_" } grep {length} split m{/}, $_[0];
}

# The project or Node may lie under a folder such as /root. In a private mount namespace, an open one takes its place.
sub make_reachable {
    my @paths = @_;
    my %closed = map { $_ => 1 } grep { !((stat)[2] & 1) } map { lineage($_) } @paths or return;
    call(unshare => 0x20000);
    call(mount => 'none', '/', 0, 0x44000, 0);
    my @covered = grep { grep { $closed{$_} } lineage($_) } @paths;
    my %handles = map { $_ => handle_on($_) } @covered;
    -d and call(mount => 'tmpfs', $_, 'tmpfs', 0, 'mode=755') for sort keys %closed;
    for my $path (sort @covered) {
        mkdir for lineage($path);
        call(mount => '/proc/self/fd/' . fileno $handles{$path}, $path, 0, 0x5000, 0);
    }
}

my @reach;
while ((my $option = shift @ARGV) ne '--') {
    if ($option eq '--reach') { push @reach, shift @ARGV }
    else                      { forbid_user_namespaces() }
}
make_reachable(@reach);
exec @ARGV or die "cannot start $ARGV[0]: $!\n";
