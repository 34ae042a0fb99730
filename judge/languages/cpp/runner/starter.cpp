// Says that the runtime works, then becomes the solution's program.
// It is a program apart because a solution can have code run before anything else in its own.
#include <unistd.h>

#include <cstdio>
#include <cstdlib>

int main(int, char** arguments) {
    if (write(getenv("JUDGE_PROGRAM") ? 1 : 4, "!ready\n", 7) != 7) return 1;
    execv(arguments[1], arguments + 1);
    perror("the solution cannot be started");
    return 1;
}
