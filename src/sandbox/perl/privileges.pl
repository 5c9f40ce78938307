# What a reproducer gives up before it starts: its user, its capabilities and some system calls.
use strict;
use warnings;

my %CAPABILITY = (dac_override => 1, fowner => 3);
my %PRCTL = (seccomp => 22, drop_bound => 24, securebits => 28, no_new_privileges => 38, ambient => 47);
my %RLIMIT = (file_size => 1, core => 4, processes => 6);
my ($EPERM, $EACCES, $ENOSYS, $EOPNOTSUPP) = (1, 13, 38, 95);
my $CLONE_NEWUSER = 0x1000_0000;

# A uid with no account and no process. Starting from our pid keeps runs that begin together apart.
sub unused_uid {
    my %taken = map { $_ => 1 } read_file('/etc/passwd') =~ /^[^:]*:[^:]*:(\d+):/mg, map { (stat "/proc/$_")[4] // () } process_ids();
    my $uid = 20_000 + $$ % 40_000;
    $uid++ while $taken{$uid};
    return $uid;
}

sub set_limit {
    my ($name, $value) = @_;
    # This fails only where the job's own limit is lower already.
    try_call(prlimit64 => 0, $RLIMIT{$name}, pack('Q Q', $value, $value), 0);
}

# Becomes `uid` for good, keeping only the named capabilities.
sub drop_privileges {
    my ($uid, $gid, @kept) = @_;
    my @bits = @CAPABILITY{@kept};
    my $mask = 0;
    $mask |= 1 << $_ for @bits;

    # NOROOT and NO_SETUID_FIXUP, both locked. Without the second, access(2) would ignore the kept capabilities.
    prctl($PRCTL{securebits}, 0b1111);
    try_call(prctl => $PRCTL{drop_bound}, $_, 0, 0, 0) for grep { !($mask & 1 << $_) } 0 .. 63;
    if ($uid != $<) {
        call(setgroups => 0, 0);
        call(setresgid => (0 + $gid) x 3);
        call(setresuid => (0 + $uid) x 3);
    }
    call(capset => pack('L l', 0x2008_0522, 0), pack('L6', ($mask) x 3, 0, 0, 0));
    prctl($PRCTL{ambient}, 2, $_) for @bits;
    prctl($PRCTL{no_new_privileges}, 1);
}

# Classic BPF, as seccomp takes it. A jump names how many instructions to skip when its test holds, and when it does not.
sub load_word     { return pack 'S C C L', 0x20, 0, 0, $_[0] }
sub load_argument { return load_word(16 + 8 * $_[0]) }
sub keep_bits     { return pack 'S C C L', 0x54, 0, 0, $_[0] }
sub jump_if_equal { return pack 'S C C L', 0x15, $_[1], $_[2], $_[0] }
sub jump_if_any   { return pack 'S C C L', 0x45, $_[1], $_[2], $_[0] }
sub allow         { return pack 'S C C L', 0x06, 0, 0, 0x7fff_0000 }
sub fail_with     { return pack 'S C C L', 0x06, 0, 0, 0x0005_0000 | $_[0] }

sub on_call {
    my ($name, @body) = @_;
    return jump_if_equal(number_of($name), 0, scalar @body), @body;
}

sub allow_only {
    return (map { (jump_if_equal($_, 0, 1), allow()) } @_), fail_with($EACCES);
}

# The network namespace holds Unix, IP and netlink sockets in. It does not hold vsock.
sub isolated_rules { return on_call(socket => load_argument(0), allow_only(1, 2, 10, 16)) }

sub restricted_rules {
    return (
        on_call(socket => fail_with($EACCES)),
        # One end of a datagram pair can send to any outside socket, so only stream and packet pairs are made.
        on_call(socketpair => load_argument(1), keep_bits(0xf), allow_only(1, 5)),
        # Landlock governs neither of these kinds, and both would outlive the run.
        (map { on_call($_ => fail_with($EPERM)) } qw(shmget shmat semget msgget mq_open)),
        (map { on_call($_ => fail_with($EOPNOTSUPP)) } qw(setxattr lsetxattr fsetxattr setxattrat)),
    );
}

sub filter_calls {
    my @program = (
        # Calls by another numbering (32-bit, x32) would pass every rule below.
        load_word(4), jump_if_equal(audit_architecture(), 1, 0), fail_with($ENOSYS),
        load_word(0), jump_if_any(0x4000_0000, 0, 1),            fail_with($ENOSYS),
        # A filter cannot read clone3's flags. Told that it is absent, libc falls back on clone.
        (map { on_call($_ => fail_with($ENOSYS)) } qw(clone3 io_uring_setup keyctl add_key request_key bpf perf_event_open userfaultfd)),
        (map { on_call($_ => load_argument(0), jump_if_any($CLONE_NEWUSER, 0, 1), fail_with($EPERM), allow()) } qw(clone unshare)),
        @_, allow(),
    );
    my $code = join '', @program;
    prctl($PRCTL{seccomp}, 2, pack('S x6 P', scalar @program, $code));
}

1;
