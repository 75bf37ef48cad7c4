program.cannot-start: "the program \"{command}\" cannot be started: {reason}"
program.no-command: it names nothing to run
program.unbalanced: a quotation mark is not closed, or a bracket is not in quotation marks
program.needs-shell: "no shell reads it, so for | ; & < or > write: sh -c '...'"
program.not-found: "{name} is no command on the PATH. For a file here, write ./ before its name"

program.not-legal: It answered {answer}, which is not a legal move.
program.unasked: It printed {answer} when no move was asked of it.
program.too-slow: It gave no answer in {time}.
program.not-reading: It did not read its line in {time}.
program.too-long: It printed more than {count} bytes on one line.
program.ended: It ended ({status}).
program.closed: It closed its standard output.

program.advice.output: Print one move for each line whose legalMoves is not empty, and send anything else to standard error.
program.advice.plain: Print the move as plain text, and not as JSON.
program.advice.flush: "End each answer with a newline and flush it: in Python, print(move, flush=True). If it needs longer to think, raise --move-time."
program.advice.read: Read standard input a line at a time. If it needs longer to think, raise --move-time.
program.advice.crash: Whatever it wrote to standard error is above.
program.advice.last-line: It may have failed on the last line of the game before, whose legalMoves is empty and needs no answer.
program.advice.stay: It must go on reading and answering, game after game, until its input ends.

program.fault.in-arena: the program "{command}" failed at move {move} of game {number}, in seat {seat}, so the contest has no result
program.fault.after-game: the program "{command}" failed at the end of game {number}, in seat {seat}, so the contest has no result
program.fault.at-table: the program "{command}" failed at move {move} of {link}
program.fault.by-table: the program "{command}" failed at {link}
program.fault.rules-say: "The rules say: {reason}."
program.fault.legal: "Legal moves: {moves}"
program.fault.record: "The game up to there: cardroom replay {file}"
program.fault.lines: "To send it the same lines again: {command} < {file}"
program.fault.not-saved: "Its game could not be saved: {reason}."
program.left: The program has given its seat up.
