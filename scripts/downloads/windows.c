/* pythonw.exe under the product's name and icon, for the task bar and "Open with". */
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

__declspec(dllimport) int Py_Main(int count, wchar_t **arguments);

int wmain(int count, wchar_t **given) {
    /* The analyzer starts this file as its Python. No file's full path begins with a dash. */
    if (count > 1 && given[1][0] == L'-') return Py_Main(count, given);
    wchar_t *start[] = {given[0], L"-m", L"annotator", L"open"};
    wchar_t **all = calloc(count + 4, sizeof *all);
    memcpy(all, start, sizeof start);
    memcpy(all + 4, given + 1, (count - 1) * sizeof *all);
    return Py_Main(count + 3, all);
}
