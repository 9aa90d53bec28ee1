# Builds the library of Hoophole's Godot add-on for Android, iOS, macOS and the web, as the artifact hoophole-libraries.
# Unpack that into addons/hoophole/libraries. It works in a game's repository, and in Hoophole's own.
name: Hoophole's Godot libraries

on:
  workflow_dispatch:
    inputs:
      project:
        description: The folder of project.godot
        default: .
      emscripten:
        description: The Emscripten that your Godot's web templates were built with
        default: 4.0.20

permissions:
  contents: read

jobs:
  source:
    runs-on: ubuntu-24.04
    env:
      PROJECT: ${{ inputs.project }}
    steps:
      - uses: actions/checkout@v4
      - name: Gather the source, in Hoophole's own repository
        if: hashFiles('cmake/godot/Stage.cmake') != ''
        run: |
          source scripts/packages.sh
          sudo apt-get update
          ensure_packages "${library_packages[@]}"
          bundled=$(scripts/gather-dependencies)
          cmake -D "add_on=$PWD/$PROJECT/addons/hoophole" -D "bundled=$bundled" -P cmake/godot/Stage.cmake
      - run: cp -r "$PROJECT/addons/hoophole/source" "$RUNNER_TEMP/source"
      - uses: actions/upload-artifact@v4
        with:
          name: source
          path: ${{ runner.temp }}/source
          if-no-files-found: error
          retention-days: 1

  build:
    needs: source
    strategy:
      fail-fast: false
      matrix:
        platform: [android.arm64, android.arm32, android.x86_64, android.x86_32, ios, macos, web.nothreads, web.threads]
    runs-on: ${{ contains(fromJSON('["ios", "macos"]'), matrix.platform) && 'macos-15' || 'ubuntu-24.04' }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: source
          path: addons/hoophole/source
      - if: startsWith(matrix.platform, 'web.')
        uses: mymindstorm/setup-emsdk@v14
        with:
          version: ${{ inputs.emscripten }}
      - name: Build # GitHub's runners have Xcode, and the NDK in ANDROID_NDK_ROOT.
        run: |
          touch project.godot
          cmake -P addons/hoophole/source/build.cmake ${{ matrix.platform }}
      - uses: actions/upload-artifact@v4
        with:
          name: library-${{ matrix.platform }}
          path: addons/hoophole/libraries
          if-no-files-found: error

  collect:
    needs: build
    if: ${{ !cancelled() }}
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/upload-artifact/merge@v4
        with:
          name: hoophole-libraries
          pattern: library-*
          delete-merged: true
