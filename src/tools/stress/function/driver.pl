# Calls a function once for each query. `mod.rs` describes the arguments and the output.
use strict;
use warnings;
use IO::Handle;
use POSIX ();
no warnings 'once';

my ( $RETURNED, $END, $EXIT ) = ( "\x1f", "\x1e", \'exit' );
my ( $file, $name, $queries, $answer_kind ) = splice @ARGV;

# Whatever the file left to run at exit, such as a test summary, must not change the status.
my $finish = sub { STDOUT->flush; STDERR->flush; POSIX::_exit(shift) };

# An `exit` ends only this step. An exception ends the run.
BEGIN {
    *CORE::GLOBAL::exit = sub { die $EXIT };
}
my $until_exit = sub {
    my @returned = eval { shift->() };
    if ( $@ && !( ref $@ && $@ == $EXIT ) ) {
        print {*STDERR} $@;
        $finish->(1);
    }
    return @returned;
};

my $end_step = sub {
    printf {*STDOUT} '%s', $RETURNED . join( q{ }, map { $_ // 'undef' } @_ ) . $END;
    STDOUT->flush;
};

open my $lines, '<', $queries or die "$queries: $!\n";
my @calls = map { [split] } <$lines>;
close $lines;
local $0 = $file;

# Only a main program can read the data after its __END__, so `do` needs help.
open my $source, '<', $file or die "$file: $!\n";
my ( undef, $data ) = split /^__END__.*\n/m, join( q{}, <$source> ), 2;
close $source;
open *DATA, '<', \$data or die "$!\n" if defined $data;
my @loaded = $until_exit->( sub { do $file; die $@ if $@; 'loaded' } );

my $function = \&{$name};
printf {*STDERR} '%s', $END;
$end_step->( defined &{$function} ? 'found' : 'missing', @loaded );
for my $words ( defined &{$function} ? @calls : () ) {
    # A truth value is taken in scalar context, where any false value counts as `false`.
    my $as_list  = sub { $function->( @{$words} ) };
    my $as_truth = sub { my $truth = $function->( @{$words} ); length $truth ? $truth : 'false' };
    $end_step->( $until_exit->( $answer_kind eq 'truth' ? $as_truth : $as_list ) );
}
$finish->(0);
