# With the sources listed, `sudo make install` does not run cargo again, which root may not have.
WP_HTML_NATIVE_SOURCES = $(srcdir)/Cargo.toml $(srcdir)/Cargo.lock $(srcdir)/build.rs $(shell find $(srcdir)/src $(srcdir)/data -type f)

# cargo runs in the source folder, where it finds .cargo/config.toml.
modules/wp_html_native.so: Makefile $(WP_HTML_NATIVE_SOURCES)
	cd $(srcdir) && PHP="$(PHP_EXECUTABLE)" PHP_CONFIG="$(WP_HTML_NATIVE_PHP_CONFIG)" \
		"$(CARGO)" build --release --locked --lib --target-dir $(WP_HTML_NATIVE_TARGET)
	cp $(WP_HTML_NATIVE_TARGET)/release/$(WP_HTML_NATIVE_LIBRARY) $@
