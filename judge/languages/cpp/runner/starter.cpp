// Says that the runtime works, then becomes the solution's program.
// It is a separate program because a solution's constructors could run before any of the runner's.
#include <unistd.h>

#include <cstdio>
#include <cstdlib>

int main(int, char** arguments) {
    if (write(getenv("JUDGE_PROGRAM") ? 1 : 4, "!ready\n", 7) != 7) return 1;
    execv(arguments[1], arguments + 1);
    perror("the solution cannot be started");
    return 1;
}
