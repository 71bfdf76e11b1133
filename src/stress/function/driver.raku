# Calls a function once for each query. `mod.rs` describes the arguments and the output.
use MONKEY-SEE-NO-EVAL;
use nqp;

# The file sees only what is declared above this line.
sub load(Str $source, Str $filename) { EVAL $source, :$filename }

{
    my constant RETURNED = "\x1f";
    my constant END-MARK = "\x1e";
    my class Exit is Exception { }

    # An `exit` ends only this step. An exception ends the run.
    my sub until-exit(&step --> Mu) {
        my &*EXIT = -> $ { Exit.new.throw };
        CATCH {
            when Exit { return Nil }
            default { $*ERR.say: .gist; nqp::exit(1) }
        }
        step;
    }

    my sub end-step(Str $returned) {
        $*OUT.print: RETURNED ~ $returned ~ END-MARK;
        $*OUT.flush;
    }

    my sub in-words(Mu $returned --> Str) {
        ($returned ~~ Junction:D ?? $returned.so !! $returned).gist;
    }

    my (Str $file, Str $*CHESSQ-NAME, Str $queries) = @*ARGS.splice;
    PROCESS::<$PROGRAM-NAME> = $file;
    PROCESS::<$PROGRAM> = $file.IO;

    # A file's subs are seen only from inside it. ENTER looks there before the file can exit.
    my $*CHESSQ-FUNCTION;
    my Str $code = $file.IO.slurp.split(/^^ '=finish'/).head;
    my Str $look-up = Q[ENTER { $*CHESSQ-FUNCTION = OUTER::{'&' ~ $*CHESSQ-NAME} }];
    until-exit { load "$code\n;$look-up", $file };

    $*ERR.print: END-MARK;
    end-step $*CHESSQ-FUNCTION ~~ Callable ?? 'found' !! 'missing';
    if $*CHESSQ-FUNCTION ~~ Callable {
        for $queries.IO.lines -> Str $query {
            end-step until-exit({ in-words $*CHESSQ-FUNCTION(|$query.words) }) // 'Nil';
        }
    }
    # Whatever the file left to run at exit, such as a test summary, must not change the status.
    nqp::exit(0);
}
