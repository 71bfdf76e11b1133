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
    my sub until-exit(&step --> Str) {
        my &*EXIT = -> $ { Exit.new.throw };
        CATCH {
            when Exit { return '' }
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

    my (Str $file, Str $name, Str $queries) = @*ARGS.splice;
    PROCESS::<$PROGRAM-NAME> = $file;
    PROCESS::<$PROGRAM> = $file.IO;

    # A file's names are seen only from inside it. ENTER hands them out before it can exit.
    my $*CHESSQ-NAMES;
    my Str $code = $file.IO.slurp.split(/^^ '=finish'/).head;
    my Str $loaded = until-exit {
        my Mu $last = load $code ~ "\n;" ~ Q[ENTER { $*CHESSQ-NAMES = OUTER:: }], $file;
        # After `unit sub MAIN`, the whole file is the body of that sub.
        $last() if !$*CHESSQ-NAMES.defined && $last.cando(\());
        ' loaded';
    }

    my Mu $function = $*CHESSQ-NAMES{"&$name"};
    my Bool $is-found = $function ~~ Callable:D;
    $*ERR.print: END-MARK;
    end-step ($is-found ?? 'found' !! 'missing') ~ $loaded;
    for $is-found ?? $queries.IO.lines !! () -> Str $query {
        end-step until-exit { in-words $function(|$query.words) }
    }
    # Whatever the file left to run at exit, such as a test summary, must not change the status.
    nqp::exit(0);
}
