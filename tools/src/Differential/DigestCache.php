<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tools\Differential;

use WpHtmlNative\Tools\Failure;
use WpHtmlNative\Tools\Files;
use WpHtmlNative\Tools\WordPress\Corpus;
use WpHtmlNative\Tools\WordPress\Installation;

/** Keeps the reference's digests on disk, under a hash of all that they depend on. */
final class DigestCache {
	private readonly string $folder;

	public function __construct( string $folder, Installation $wordpress, Corpus $corpus ) {
		$sources = array(
			Files::in_project( 'tools/translation.php' ),
			...Files::find( __DIR__, 'php' ),
			...Files::find( dirname( __DIR__ ) . '/WordPress', 'php' ),
			...$wordpress->helper_files(),
			...$wordpress->html_api_files(),
		);
		// WordPress has other code for a PHP without mbstring.
		$inputs = array( PHP_VERSION, extension_loaded( 'mbstring' ), array_map( Files::read( ... ), $sources ), $corpus->documents() );

		$this->folder = "$folder/" . hash( 'xxh128', serialize( $inputs ) );
		if ( ! @mkdir( $this->folder, 0777, true ) && ! is_dir( $this->folder ) ) {
			throw new Failure( "Cannot make the folder $this->folder." );
		}
	}

	public function get( PlaySeeds $batch ): ?Digests {
		$file    = $this->file( $batch );
		$digests = is_file( $file ) ? @unserialize( Files::read( $file ), array( 'allowed_classes' => array( Digests::class ) ) ) : null;
		return $digests instanceof Digests ? $digests : null;
	}

	public function put( PlaySeeds $batch, Digests $digests ): void {
		Files::write( $this->file( $batch ), serialize( $digests ) );
	}

	private function file( PlaySeeds $batch ): string {
		return "$this->folder/$batch->first_seed+$batch->count";
	}
}
