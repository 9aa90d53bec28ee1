# shellcheck shell=bash
# Sourced by scripts/package-windows and by its test.

# make_installer FOLDER VERSION ICON INSTALLER makes an installer of all that the folder holds.
make_installer() {
    local lists
    lists=$(mktemp)
    {
        echo '!macro ForEachFile action'
        # shellcheck disable=SC2016 # This is NSIS's variable.
        (cd "$1" && find . -type f -printf '!insertmacro ${action} "%h" "%f"\n' | LC_ALL=C sort)
        echo '!macroend'
        echo '!macro RemoveEmptyFolders'
        # shellcheck disable=SC2016
        find "$1" -mindepth 1 -depth -type d -printf 'RMDir "$INSTDIR/%P"\n'
        echo '!macroend'
    } | sed 's|"\./|"|' | tr / '\134' >"$lists"
    LC_ALL=C.UTF-8 makensis -V2 -WX -INPUTCHARSET UTF8 "-DLISTS=$lists" "-DTREE=$(realpath "$1")" "-DVERSION=$2" \
        "-DICON=$(realpath "$3")" "-DKILOBYTES=$(du -sk --apparent-size "$1" | cut -f 1)" "-DOUTPUT=$(realpath "$4").part" \
        resources/windows/installer.nsi
    rm "$lists"
    mv "$4.part" "$4"
}
