/* An application must begin with a real program. Through the link beside it, Python keeps the
   application's name and icon, and gets the files that are opened with it. */
#include <limits.h>
#include <mach-o/dyld.h>
#include <string.h>
#include <unistd.h>

int main(void) {
    char python[PATH_MAX];
    uint32_t size = sizeof python;
    if (_NSGetExecutablePath(python, &size)) return 1;
    strcpy(strrchr(python, '/') + 1, "python"); /* Shorter than this program's name. */
    execl(python, python, "-m", "annotator", "open", (char *)0);
    return 1;
}
