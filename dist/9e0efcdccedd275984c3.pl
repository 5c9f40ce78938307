# Level `isolated`: new namespaces, and a root file system that holds only what the plan lists.
# All that a run writes lands in one tmpfs of bounded size, which goes with the mount namespace. Only a step of the
# set-up has a folder on the disk, `kept`, that outlives it.
use strict;
use warnings;

my %NEW = (mount => 0x20000, uts => 0x400_0000, ipc => 0x800_0000, user => 0x1000_0000, pid => 0x2000_0000, net => 0x4000_0000);
my %MS = (read_only => 1, no_suid => 2, no_dev => 4, no_exec => 8, bind => 0x1000, recursive => 0x4000, private => 0x40000);

# `$root` is the new root's path until the pivot, and empty after it.
my ($stage, $root, $uid, $gid, $in_user_namespace);

sub mount {
    my ($source, $target, $type, $flags, $options) = @_;
    try_call(mount => $source, $target, $type, $flags, $options // 0) == 0 or die "cannot mount $target: $!\n";
}

sub make_directory {
    my ($path) = @_;
    mkdir $path or die "cannot make $path: $!\n";
    chown $uid, $gid, $path;
}

# The change chooses some of these paths and we may be root, so no symlink is ever followed.
sub make_path {
    my ($path) = @_;
    my $reached = $root;
    for my $name (grep {length} split m{/}, $path) {
        $reached .= "/$name";
        if    (!lstat $reached) { make_directory($reached) }
        elsif (!-d _)           { die "$path passes through a file or a symlink\n" }
    }
    return $reached;
}

sub make_parent {
    my ($path) = @_;
    make_path($path =~ s{/[^/]*\z}{}r);
    die "$path is a symlink\n" if -l "$root$path";
    return "$root$path";
}

sub bind_with {
    my ($flags, $path, $source) = @_;
    my $target = -d $source ? make_path($path) : make_parent($path);
    write_file($target, '') if !-e $target;
    mount($source, $target, 0, $MS{bind} | $MS{recursive});
    my $attributes = pack 'Q4', $flags | $MS{no_suid}, 0, 0, 0;
    call(mount_setattr => -100, $target, 0x8000, $attributes, length $attributes);    # AT_FDCWD, AT_RECURSIVE
}

sub bind_read_only { return bind_with($MS{read_only}, @_) }

# Layers are named by descriptor, so that no comma or colon in a path can reach the option string.
# What is written goes to the folder `kept`, if that is not empty.
my $overlays = 0;
sub overlay {
    my ($path, $kept, @layers) = @_;
    my ($upper, $work) = map { $kept ? "$kept/$_" : "$stage/$_-" . $overlays++ } qw(upper work);
    make_directory($_) for $upper, $work;
    my @handles = map { handle_on($_) } $upper, $work, @layers;
    my ($upper_name, $work_name, @lower_names) = map { '/proc/self/fd/' . fileno $_ } @handles;
    my $options = "upperdir=$upper_name,workdir=$work_name,lowerdir=" . join(':', @lower_names);
    $options .= $in_user_namespace ? ',userxattr,index=off' : ',redirect_dir=on,index=off';
    mount('overlay', make_path($path), 'overlay', $MS{no_suid} | $MS{no_dev}, $options);
    # The kernel makes this folder for root alone, and the job's user must be able to remove it.
    chown $uid, $gid, "$work/work" if $kept;
}

# A kept layer holds the links of the run that made it.
sub make_link {
    my ($path, $target) = @_;
    make_path($path =~ s{/[^/]*\z}{}r);
    unlink "$root$path" if -l "$root$path";
    symlink $target, "$root$path" or die "cannot link $path: $!\n";
}

sub remove {
    my ($path) = @_;
    lstat $path or return;
    if (-d _) {
        remove("$path/$_") for names_in($path);
        rmdir $path or die "cannot hide $path: $!\n";
    } else {
        unlink $path or die "cannot hide $path: $!\n";
    }
}

sub write_owned {
    my ($path, $content) = @_;
    my $target = make_parent($path);
    die "$path is not a plain file\n" if -e $target && !-f _;
    write_file($target, $content);
    chown $uid, $gid, $path;
}

my %MOUNT_STEPS = (
    bind      => \&bind_read_only,
    overlay   => \&overlay,
    writable  => sub { bind_with($MS{no_dev}, @_) },
    link      => \&make_link,
    directory => \&make_path,
    # PATH may lead to a file system that takes no overlay, such as a Windows drive. The survey reports what is then missing.
    optional_overlay => sub { eval { overlay(@_) } },
);
# These wait for the pivot, after which they can reach nothing but the copy.
my %EDIT_STEPS = (remove => \&remove, write => \&write_owned);

sub take_steps {
    my ($plan, $known) = @_;
    for my $step (@{ $plan->{step} }) {
        my ($kind, @arguments) = @$step;
        $known->{$kind}->(@arguments) if $known->{$kind};
    }
}

sub mount_kernel_files {
    bind_read_only("/dev/$_", "/dev/$_") for qw(null zero full random urandom);
    my %links = (fd => '/proc/self/fd', stdin => 'fd/0', stdout => 'fd/1', stderr => 'fd/2', ptmx => 'pts/ptmx');
    symlink $links{$_}, "$root/dev/$_" for keys %links;
    mount('devpts', make_path('/dev/pts'), 'devpts', $MS{no_suid} | $MS{no_exec}, 'newinstance,ptmxmode=0666,max=64');
    # Read-only, because /proc/sys and /proc/sysrq-trigger act on the host.
    mount('proc', make_path('/proc'), 'proc', $MS{read_only} | $MS{no_suid} | $MS{no_dev} | $MS{no_exec});
    chmod 01777, map { make_path($_) } qw(/tmp /var/tmp /dev/shm);
}

sub name_the_user {
    my ($home, $hosts) = @_;
    write_owned('/etc/passwd', "sandbox:x:$uid:$gid:sandbox:$home:/bin/sh\nroot:x:0:0:root:/root:/bin/sh\n");
    write_owned('/etc/group',  "sandbox:x:$gid:\nroot:x:0:\n");
    write_owned('/etc/hosts',  "127.0.0.1 localhost sandbox $hosts\n::1 localhost\n");
    # Nothing answers there, but some libraries fail without the file.
    write_owned('/etc/resolv.conf', "nameserver 127.0.0.1\n");
    call(sethostname => 'sandbox', length 'sandbox');
}

sub raise_loopback {
    socket my $socket, 2, 2, 0 or die "socket: $!\n";
    my $request = pack 'a16 s x22', 'lo', 0x41;    # IFF_UP | IFF_RUNNING
    ioctl $socket, 0x8914, $request or die "cannot bring loopback up: $!\n";    # SIOCSIFFLAGS
}

# Returns a handle on the tmpfs. It is a quarter larger than the limit, so that a poll sees the limit passed.
sub build_root {
    my ($plan) = @_;
    ($stage, $root) = ($plan->{stage}, "$plan->{stage}/root");
    mount('none', '/', 0, $MS{recursive} | $MS{private});
    my $options = sprintf 'size=%d,nr_inodes=%d', map { 1.25 * $_ } @$plan{qw(disk files)};
    mount('tmpfs', $stage, 'tmpfs', $MS{no_suid} | $MS{no_dev}, $options);
    make_directory($root);
    mount($root, $root, 0, $MS{bind});
    mount_kernel_files();
    take_steps($plan, \%MOUNT_STEPS);

    chdir $root or die "cannot enter the new root: $!\n";
    call(pivot_root => '.', '.');
    call(umount2 => '.', 2);    # MNT_DETACH
    chdir '/';
    $root = '';
    name_the_user(@$plan{qw(home hosts)});
    take_steps($plan, \%EDIT_STEPS);
    return handle_on('/');
}

sub is_full {
    my ($plan, $disk) = @_;
    my $statistics = "\0" x 120;
    syscall number_of('fstatfs'), fileno $disk, $statistics;
    my ($block_size, $blocks, $free_blocks, $inodes, $free_inodes) = unpack 'x8 q3 x8 q2', $statistics;
    return ($blocks - $free_blocks) * $block_size > $plan->{disk} || $inodes - $free_inodes > $plan->{files};
}

sub enter_namespaces {
    my $flags = 0;
    $flags |= $NEW{$_} for qw(mount uts ipc pid net), $in_user_namespace ? 'user' : ();
    call(unshare => $flags);
    return if !$in_user_namespace;
    write_file('/proc/self/setgroups', 'deny');
    write_file('/proc/self/uid_map',   "$uid $uid 1");
    write_file('/proc/self/gid_map',   "$gid $gid 1");
}

sub confine {
    my ($plan) = @_;
    $in_user_namespace = $plan->{entry} eq 'user-namespace';
    ($uid, $gid) = @$plan{qw(uid gid)};

    # The kernel limits no processes of uid 0. So a root job's reproducer runs as a stranger who may write root's files.
    my @capabilities = $plan->{entry} eq 'root' ? qw(dac_override fowner) : ();
    $uid = $gid = unused_uid() if @capabilities;
    my $other_tasks = 0;
    $other_tasks += $_->{threads} for $plan->{entry} eq 'sudo' ? grep { $_->{uid} == $uid } processes() : ();

    volunteer_for_oom();
    enter_namespaces();
    # The child is process 1. When it ends, the kernel ends all the rest before this wait returns.
    my $pid = fork // die "fork: $!\n";
    return waitpid $pid, 0 if $pid;

    prctl(1, 9);    # PR_SET_PDEATHSIG, SIGKILL
    raise_loopback();
    # The walk needs a way to the folder that outlasts the pivot.
    my $kept = $plan->{kept} && handle_on($plan->{kept});
    my $disk = build_root($plan);
    my $kept_full = $kept ? disk_watch($plan, '/proc/self/fd/' . fileno($kept) . '/.') : sub {0};
    my $enter = sub {
        drop_privileges($uid, $gid, @capabilities);
        filter_calls(isolated_rules());
    };
    supervise($plan, { uid => $uid, gid => $gid, enter => $enter, disk_full => sub { is_full($plan, $disk) || $kept_full->(@_) }, other_tasks => $other_tasks });
}

1;
