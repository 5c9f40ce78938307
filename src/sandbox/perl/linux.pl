# System calls by name, and the processes that /proc lists.
use strict;
use warnings;

# Each call's number on x86-64 and on arm64.
my %NUMBERS = (
    add_key                 => [248, 217],
    bpf                     => [321, 280],
    capset                  => [126, 91],
    clock_gettime           => [228, 113],
    clone                   => [56,  220],
    clone3                  => [435, 435],
    fchown                  => [93,  55],
    fsetxattr               => [190, 7],
    fstatfs                 => [138, 44],
    io_uring_setup          => [425, 425],
    keyctl                  => [250, 219],
    landlock_add_rule       => [445, 445],
    landlock_create_ruleset => [444, 444],
    landlock_restrict_self  => [446, 446],
    lsetxattr               => [189, 6],
    mount                   => [165, 40],
    mount_setattr           => [442, 442],
    mq_open                 => [240, 180],
    msgget                  => [68,  186],
    perf_event_open         => [298, 241],
    pivot_root              => [155, 41],
    prctl                   => [157, 167],
    prlimit64               => [302, 261],
    request_key             => [249, 218],
    semget                  => [64,  190],
    setgroups               => [116, 159],
    sethostname             => [170, 161],
    setresgid               => [119, 149],
    setresuid               => [117, 147],
    setsid                  => [112, 157],
    setxattr                => [188, 5],
    setxattrat              => [463, 463],
    shmat                   => [30,  196],
    shmget                  => [29,  194],
    socket                  => [41,  198],
    socketpair              => [53,  199],
    umount2                 => [166, 39],
    unshare                 => [272, 97],
    userfaultfd             => [323, 282],
);

# The machine field of Perl's own ELF header says which numbering applies.
my $MACHINE = do {
    open my $perl, '<:raw', '/proc/self/exe' or die "cannot read /proc/self/exe: $!\n";
    read $perl, my $header, 20;
    unpack 'x18 v', $header;
};
my $COLUMN = { 62 => 0, 183 => 1 }->{$MACHINE} // die "only x86-64 and arm64 are supported\n";

sub audit_architecture { return 0xC000_0000 | $MACHINE }
sub number_of          { return $NUMBERS{ $_[0] }[$COLUMN] }

# Perl passes a string as a pointer and a number as itself. The copy makes constant strings writable, as it demands.
sub try_call {
    my ($name, @arguments) = @_;
    return syscall number_of($name), @arguments;
}

sub call {
    my $result = try_call(@_);
    die "$_[0]: $!\n" if $result < 0;
    return $result;
}

sub prctl {
    my @arguments = (@_, 0, 0, 0, 0);
    return call(prctl => @arguments[0 .. 4]);
}

sub seconds_now {
    my $time = "\0" x 16;
    syscall number_of('clock_gettime'), 1, $time;
    my ($seconds, $nanoseconds) = unpack 'q q', $time;
    return $seconds + $nanoseconds / 1e9;
}

# A descriptor that names a file without opening it for reading (O_PATH).
sub handle_on {
    my ($path) = @_;
    sysopen my $handle, $path, 0x200000 or die "cannot reach $path: $!\n";
    return $handle;
}

sub read_file {
    open my $file, '<:raw', $_[0] or return '';
    local $/;
    return <$file> // '';
}

sub write_file {
    my ($path, $content) = @_;
    open my $file, '>:raw', $path or die "cannot write $path: $!\n";
    print {$file} $content;
    close $file or die "cannot write $path: $!\n";
}

sub names_in {
    opendir my $directory, $_[0] or return;
    return grep { $_ ne '.' && $_ ne '..' } readdir $directory;
}

sub process_ids { return grep { /^\d+$/ } names_in('/proc') }

# Every visible process, as { pid, parent, uid, threads, bytes }.
sub processes {
    my @found;
    for my $pid (process_ids()) {
        my %field = read_file("/proc/$pid/status") =~ /^(PPid|Uid|Threads|RssAnon|RssShmem|VmSwap):\s+(\d+)/mg or next;
        my $kilobytes = ($field{RssAnon} // 0) + ($field{RssShmem} // 0) + ($field{VmSwap} // 0);
        push @found, { pid => $pid, parent => $field{PPid}, uid => $field{Uid}, threads => $field{Threads}, bytes => $kilobytes * 1024 };
    }
    return @found;
}

sub descendants {
    my %children;
    push @{ $children{ $_->{parent} } }, $_ for processes();
    my @found = @{ delete $children{$$} // [] };
    for (my $next = 0; $next < @found; $next++) {
        push @found, @{ delete $children{ $found[$next]{pid} } // [] };
    }
    return @found;
}

1;
