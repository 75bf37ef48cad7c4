/** The default round limit, which only stops a game that would cycle for ever. */
export const backstop = 2000;
