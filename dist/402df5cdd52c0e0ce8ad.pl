# Runs the plan's phases (the services, a build, the command), relays their output and holds them to the limits.
use strict;
use warnings;

my $POLL_SECONDS = 0.05;
my $SIGXFSZ = 25;

# `enter` confines the child. Until exec closes it, a second pipe carries any failure to do so.
sub start_phase {
    my ($plan, $level, $command, $output) = @_;
    pipe my $failure, my $report or die "pipe: $!\n";
    my $pid = fork // die "fork: $!\n";
    if (!$pid) {
        eval {
            open STDIN,  '<',  '/dev/null' or die "cannot open /dev/null: $!\n";
            open STDOUT, '>&', $output     or die "dup: $!\n";
            open STDERR, '>&', $output     or die "dup: $!\n";
            $SIG{PIPE} = 'DEFAULT';
            call('setsid');
            chdir $plan->{directory} or die "cannot enter $plan->{directory}: $!\n";
            set_limit(core => 0);
            # Backstops for what happens between two polls.
            set_limit(file_size => 2 * $plan->{disk});
            set_limit(processes => 2 * $plan->{tasks} + ($level->{other_tasks} // 0));
            $level->{enter}->();
            %ENV = map {@$_} @{ $plan->{env} };
            no warnings 'exec';
            exec { $plan->{shell} } $plan->{shell}, '-c', $command or die "cannot start $plan->{shell}: $!\n";
        };
        syswrite $report, $@;
        exit 1;
    }
    close $report;
    die $_ for <$failure>;
    return $pid;
}

# Returns the bytes and the number of files under `path`.
sub usage_of {
    my @waiting = @_;
    my ($bytes, $files) = (0, 0);
    while (defined(my $path = pop @waiting)) {
        my $blocks = (lstat $path)[12] // next;
        $bytes += 512 * $blocks;
        $files++;
        push @waiting, map {"$path/$_"} names_in($path) if -d _;
    }
    return ($bytes, $files);
}

# A walk of a large copy is slow, so walks are spaced to take a tenth of the time.
sub disk_watch {
    my ($plan, $folder) = @_;
    my ($start_bytes, $start_files) = usage_of($folder);
    my $next_walk = 0;
    return sub {
        my ($final) = @_;
        my $began = seconds_now();
        return 0 if !$final && $began < $next_walk;
        my ($bytes, $files) = usage_of($folder);
        $next_walk = $began + 10 * (seconds_now() - $began);
        return $bytes - $start_bytes > $plan->{disk} || $files - $start_files > $plan->{files};
    };
}

sub limit_passed {
    my ($plan, $level, $final) = @_;
    my ($bytes, $tasks) = (0, 0);
    for my $process (descendants()) {
        $bytes += $process->{bytes};
        $tasks += $process->{threads};
    }
    return 'memory' if $bytes > $plan->{memory};
    return 'tasks'  if $tasks > $plan->{tasks};
    return 'disk'   if $level->{disk_full}->($final);
    return;
}

sub readable {
    my ($seconds, @handles) = @_;
    my $set = '';
    vec($set, fileno $_, 1) = 1 for @handles;
    return if select($set, undef, undef, $seconds) <= 0;
    return grep { vec $set, fileno $_, 1 } @handles;
}

sub relay {
    my ($output) = @_;
    my $length = sysread $output, my $bytes, 1 << 20;
    send_frame(output => $bytes) if $length;
}

# Reaps orphans too. Returns the wait status of `pid` once it has ended.
sub reap {
    my ($pid) = @_;
    my $status;
    while ((my $ended = waitpid -1, 1) > 0) {
        $status = $? if $ended == $pid;
    }
    return $status;
}

# A phase ends with its shell, whatever children still hold the pipe. Returns the frame that says how.
sub watch_phase {
    my ($plan, $level, $pid, $output, $deadline) = @_;
    my $next_poll = seconds_now() + $POLL_SECONDS;
    my $status;
    until (defined($status = reap($pid))) {
        for my $handle (readable($POLL_SECONDS / 5, \*STDIN, $output)) {
            return (cancelled => '') if $handle != $output;
            relay($output);
        }
        return (timeout => '') if seconds_now() > $deadline;
        next if seconds_now() < $next_poll;
        return (limit => $_) for limit_passed($plan, $level, 0);
        $next_poll = seconds_now() + $POLL_SECONDS;
    }
    return (limit => $_) for limit_passed($plan, $level, 1);
    my $signal = $status & 127;
    return (limit => 'disk') if $signal == $SIGXFSZ;
    return (exited => $signal ? 128 + $signal : $status >> 8);
}

# `level` is { uid, gid, enter, disk_full, other_tasks }.
sub supervise {
    my ($plan, $level) = @_;
    pipe my $output, my $writer or die "pipe: $!\n";
    # A program can open /dev/stdout only if the pipe is its own.
    call(fchown => fileno $writer, 0 + $level->{uid}, 0 + $level->{gid});
    local $SIG{CHLD} = sub { };    # Wakes select.
    my $deadline = seconds_now() + $plan->{seconds};
    my @ending;
    for my $phase (@{ $plan->{phase} }) {
        my ($name, $command) = @$phase;
        send_frame(phase => $name);
        @ending = watch_phase($plan, $level, start_phase($plan, $level, $command, $writer), $output, $deadline);
        relay($output) if readable(0, $output);
        last if "@ending" ne 'exited 0';
    }
    send_frame(@ending);
}

# When the machine runs out of memory, the kernel should end the reproducer and not the review.
sub volunteer_for_oom { write_file('/proc/self/oom_score_adj', 1000) }

1;
