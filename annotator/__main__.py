from annotator.base.failures import starting

if __name__ == "__main__":
    with starting():  # A virus scanner may have taken a library away.
        from annotator.cli import main
    main()
