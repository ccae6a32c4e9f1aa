#include "generator/cli/dispatch.h"

int main(int argc, char **argv) {
    (void)argc;
    return program_run((const char *const *)argv);
}
