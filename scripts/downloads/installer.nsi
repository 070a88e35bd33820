; Installs for one user. windows.py gives the values that are not defined here.
Target amd64-unicode
!if ${QUICK} == True
  SetCompress off
!else
  SetCompressor /SOLID lzma
  SetCompressorDictSize 32
!endif
RequestExecutionLevel user
ManifestDPIAware true
AllowSkipFiles off
Name "${NAME}"
BrandingText "${NAME} ${VERSION}"
OutFile "${OUTPUT}"

!define PROGRAM "$INSTDIR\${NAME}.exe"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\OpinionAnnotator"
!define TYPE "OpinionAnnotator.Package"
!define EXTENSION "Software\Classes\.opinions"
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!define MUI_ICON "${SCRATCH}/icon.ico"
!define MUI_UNICON "${SCRATCH}/icon.ico"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_PAGE_CUSTOMFUNCTION_LEAVE RequireWritable
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(Kept)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

!macro Language language running kept
  !insertmacro MUI_LANGUAGE ${language}
  LangString Running ${LANG_${language}} "${running}"
  LangString Kept ${LANG_${language}} "${kept}"
!macroend
!insertmacro Language English "Close ${NAME} first." \
  "${NAME} will be removed. Your projects and settings stay."
!insertmacro Language German "Schließen Sie zuerst ${NAME}." \
  "${NAME} wird entfernt. Ihre Projekte und Einstellungen bleiben erhalten."
!insertmacro Language Spanish "Cierre primero ${NAME}." \
  "Se quitará ${NAME}. Sus proyectos y ajustes se conservan."
!insertmacro Language SimpChinese "请先关闭 ${NAME}。" "将卸载 ${NAME}。您的项目和设置会保留。"
!insertmacro Language TradChinese "請先關閉 ${NAME}。" "將移除 ${NAME}。您的專案和設定會保留。"

; A library that is in use cannot be opened for writing.
!macro WaitUntilClosed folder
  ${DoWhile} ${FileExists} "${folder}\${LIBRARY}.dll"
    ClearErrors
    FileOpen $0 "${folder}\${LIBRARY}.dll" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDRETRY +2
    Abort "$(Running)"
  ${Loop}
!macroend

!macro EditPath action
  nsExec::Exec '"$INSTDIR\python.exe" "$INSTDIR\bin\user_path.py" ${action}'
  Pop $0
  SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=1000
!macroend

; Program Files needs an administrator. That must show before the earlier version is removed.
Function RequireWritable
  ClearErrors
  CreateDirectory $INSTDIR
  GetTempFileName $0 $INSTDIR
  ${If} ${Errors}
    MessageBox MB_ICONEXCLAMATION "$(^CantWrite)$INSTDIR" /SD IDOK
    Abort
  ${EndIf}
  Delete $0
FunctionEnd

Section
  Call RequireWritable  ; With /S there are no pages.

  ; The earlier version knows its own files.
  ReadRegStr $1 HKCU "${ENTRY}" InstallLocation
  ${If} $1 != ""
  ${AndIf} ${FileExists} "$1\Uninstall.exe"
    !insertmacro WaitUntilClosed $1
    ExecWait '"$1\Uninstall.exe" /S _?=$1'
    Delete "$1\Uninstall.exe"
    RMDir $1
  ${EndIf}

  ; Among other files, ours could overwrite some and later delete them.
  ${DirState} $INSTDIR $2
  ${GetFileName} $INSTDIR $3
  ${If} $2 = 1
  ${AndIf} $3 != "${NAME}"
  ${AndIf} $INSTDIR != $1
    StrCpy $INSTDIR "$INSTDIR\${NAME}"
  ${EndIf}

  ; The uninstaller comes first, so that it can also clear up after a full disk.
  SetOutPath $INSTDIR
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  WriteRegStr HKCU "${ENTRY}" DisplayName "${NAME}"
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "${PROGRAM}"
  WriteRegStr HKCU "${ENTRY}" InstallLocation $INSTDIR
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
  SetDetailsPrint textonly
  File /r "${SCRATCH}/program/*"

  SetOutPath $DOCUMENTS  ; The shortcut's working folder, where file dialogs begin.
  CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "${PROGRAM}"
  WriteRegStr HKCU "${EXTENSION}" "" "${TYPE}"
  WriteRegStr HKCU "Software\Classes\${TYPE}" "" "${NAME} package"
  WriteRegStr HKCU "Software\Classes\${TYPE}\DefaultIcon" "" '"${PROGRAM}",0'
  WriteRegStr HKCU "Software\Classes\${TYPE}\shell\open\command" "" '"${PROGRAM}" "%1"'
  ${RefreshShellIcons}
  !insertmacro EditPath add
SectionEnd

Section Uninstall
  !insertmacro WaitUntilClosed $INSTDIR
  !insertmacro EditPath remove
  SetDetailsPrint textonly
  !include "${SCRATCH}/removal.nsh"
  Delete "$INSTDIR\Uninstall.exe"
  RMDir $INSTDIR

  Delete "$SMPROGRAMS\${NAME}.lnk"
  ReadRegStr $0 HKCU "${EXTENSION}" ""
  ${If} $0 == "${TYPE}"
    DeleteRegValue HKCU "${EXTENSION}" ""
    DeleteRegKey /ifempty HKCU "${EXTENSION}"
  ${EndIf}
  DeleteRegKey HKCU "Software\Classes\${TYPE}"
  DeleteRegKey HKCU "${ENTRY}"
  ${RefreshShellIcons}
SectionEnd
