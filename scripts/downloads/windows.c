/* pythonw.exe under the product's name and icon, for the task bar and "Open with".
   It has no C library, which would have to be compiled first. */
typedef unsigned short *Text;

Text GetCommandLineW(void);
Text *CommandLineToArgvW(Text line, int *count);
void ExitProcess(int status);
int Py_Main(int count, Text *arguments);

void wWinMainCRTStartup(void) {
    int count;
    Text *given = CommandLineToArgvW(GetCommandLineW(), &count);
    /* The analyzer starts this file as its Python. No file's full path begins with a dash. */
    if (count > 1 && given[1][0] == '-') ExitProcess(Py_Main(count, given));
    Text opening[] = {given[0], L"-m", L"annotator", L"open", count > 1 ? given[1] : 0};
    ExitProcess(Py_Main(count > 1 ? 5 : 4, opening));
}
