/* The whole program, apart from main() so that tests can run it with faults injected. */
#ifndef GENERATOR_CLI_DISPATCH_H
#define GENERATOR_CLI_DISPATCH_H

/* `arguments` start with the program's name and end with NULL. Returns the exit status. */
int program_run(const char *const *arguments);

#endif
