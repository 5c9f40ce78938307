# Runs one reproducer in confinement. Its arguments are the other Perl files that it needs, since the bundle renames them.
#
# Standard input brings the plan and then stays open as a lifeline: when it closes, the run ends. The caller could not
# signal a launcher that sudo has started. Standard output carries frames ("kind length\nbytes"), which the reproducer
# cannot forge, since it never holds that descriptor.
#
# Only what Debian's perl-base has is used.
use strict;
use warnings;

sub read_exactly {
    my ($length) = @_;
    my $data = '';
    while (length $data < $length) {
        sysread(STDIN, $data, $length - length $data, length $data) or die "the plan was cut short\n";
    }
    return $data;
}

# The plan is a list of records, each a list of strings, all prefixed by their length. A record's first string is its key.
sub read_plan {
    my %plan = map { $_ => [] } qw(step env phase);
    for my $record (unpack '(N/a)*', read_exactly(unpack 'N', read_exactly(4))) {
        my ($key, @values) = unpack '(N/a)*', $record;
        if (ref $plan{$key}) { push @{ $plan{$key} }, \@values }
        else                 { $plan{$key} = $values[0] }
    }
    return \%plan;
}

sub send_frame {
    my ($kind, $bytes) = @_;
    my $frame = "$kind " . length($bytes) . "\n$bytes";
    while (length $frame) {
        my $written = syswrite STDOUT, $frame;
        return if !defined $written && $! != 4;    # EINTR. After any other error nobody listens, and the lifeline is closed.
        substr $frame, 0, $written // 0, '';
    }
}

$SIG{PIPE} = 'IGNORE';
umask 022;
eval {
    require $_ for @ARGV;
    confine(read_plan());
    1;
} or send_frame(setup => $@);
