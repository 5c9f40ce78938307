# Level `restricted`, which needs no namespace: a throwaway uid, a Landlock allowlist and a seccomp filter.
use strict;
use warnings;

my %ACCESS = (execute => 1 << 0, write_file => 1 << 1, read_file => 1 << 2, read_directory => 1 << 3, truncate => 1 << 14);
my $ALL     = (1 << 15) - 1;    # Every right of Landlock's third version, the first that covers truncation.
my $READ    = $ACCESS{execute} | $ACCESS{read_file} | $ACCESS{read_directory};
my $ON_FILE = $ACCESS{execute} | $ACCESS{read_file} | $ACCESS{write_file} | $ACCESS{truncate};

sub landlock_version {
    my $version = try_call(landlock_create_ruleset => 0, 0, 1);
    die "Landlock is not available: $!\n" if $version < 0;
    die "Landlock is of version $version, and version 3 (Linux 6.2) is needed\n" if $version < 3;
    return $version;
}

sub grant {
    my ($ruleset, $path, $rights) = @_;
    return if !-e $path;
    my $handle = handle_on($path);
    call(landlock_add_rule => $ruleset, 1, pack('Q l', -d $handle ? $rights : $rights & $ON_FILE, fileno $handle), 0);
}

sub build_ruleset {
    my ($plan) = @_;
    my $scopes = landlock_version() >= 6 ? 0b11 : 0;    # Signals and abstract sockets.
    my $attributes = pack 'Q3', $ALL, 0, $scopes;
    my $ruleset = call(landlock_create_ruleset => $attributes, length $attributes, 0);
    grant($ruleset, $_->[1], $READ) for @{ $plan->{step} };
    grant($ruleset, "/dev/$_", $ON_FILE) for qw(null zero full random urandom);
    grant($ruleset, $plan->{stage}, $ALL);
    # All of /proc would show every process's command line, so only the first process can read its own entry.
    grant($ruleset, '/proc/self', $READ);
    return $ruleset;
}

# As subreaper we inherit every orphan, so no child means no descendant. The kernel's list of children is quick enough
# to catch a process that forks and exits over and over; not every kernel has it.
sub end_descendants {
    do {
        my @children = split ' ', read_file("/proc/$$/task/$$/children");
        kill KILL => @children ? @children : map { $_->{pid} } descendants();
    } while (waitpid(-1, 1) >= 0);
}

sub confine {
    my ($plan) = @_;
    landlock_version();
    my $uid = unused_uid();
    system('chown', '-hR', "$uid:$uid", $plan->{stage}) == 0 or die "cannot hand the copy to another user\n";
    volunteer_for_oom();
    prctl(36, 1);    # PR_SET_CHILD_SUBREAPER

    my @capabilities = $plan->{closed_directories} ? 'dac_override' : ();
    my $enter = sub {
        my $ruleset = build_ruleset($plan);
        drop_privileges($uid, $uid, @capabilities);
        call(landlock_restrict_self => $ruleset, 0);
        filter_calls(restricted_rules());
    };
    my $finished = eval { supervise($plan, { uid => $uid, gid => $uid, enter => $enter, disk_full => disk_watch($plan, $plan->{stage}) }); 1 };
    end_descendants();
    die $@ if !$finished;
}

1;
