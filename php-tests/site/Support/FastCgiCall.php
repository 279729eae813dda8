<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tests\Site\Support;

use RuntimeException;

/**
 * One FastCGI exchange. The request goes out at once; the response is read when it is wanted.
 */
final class FastCgiCall {
	private const BEGIN_REQUEST = 1;
	private const END_REQUEST   = 3;
	private const PARAMS        = 4;
	private const STDIN         = 5;
	private const STDOUT        = 6;
	private const STDERR        = 7;

	private const ROLE_RESPONDER  = 1;
	private const HEADER_BYTES    = 8;
	private const TIMEOUT_SECONDS = 300;

	/** @var resource */
	private $stream;

	public function __construct( string $socket, public readonly Request $request ) {
		$parameters = '';
		foreach ( $request->parameters() as $name => $value ) {
			$parameters .= self::length( $name ) . self::length( $value ) . $name . $value;
		}

		$this->stream = stream_socket_client( "unix://$socket" ) ?: throw new RuntimeException( "Cannot connect to $socket." );
		stream_set_timeout( $this->stream, self::TIMEOUT_SECONDS );
		fwrite(
			$this->stream,
			self::record( self::BEGIN_REQUEST, pack( 'nx6', self::ROLE_RESPONDER ) )
			. self::record( self::PARAMS, $parameters )
			. self::record( self::PARAMS, '' )
			. self::record( self::STDIN, '' )
		);
	}

	public function response(): Response {
		$received = array_fill_keys( array( self::STDOUT, self::STDERR, self::END_REQUEST ), '' );
		do {
			$header = unpack( 'x/Ctype/x2/nlength/Cpadding', $this->read( self::HEADER_BYTES ) );

			$received[ $header['type'] ] .= $this->read( $header['length'] );
			$this->read( $header['padding'] );
		} while ( self::END_REQUEST !== $header['type'] );

		fclose( $this->stream );
		return new Response( $received[ self::STDOUT ], $received[ self::STDERR ] );
	}

	private function read( int $length ): string {
		$bytes = 0 === $length ? '' : (string) stream_get_contents( $this->stream, $length );
		if ( strlen( $bytes ) < $length ) {
			throw new RuntimeException( "The worker died or hung while serving {$this->request->uri}." );
		}
		return $bytes;
	}

	private static function record( int $type, string $content ): string {
		return pack( 'CCnnxx', 1, $type, 1, strlen( $content ) ) . $content;
	}

	private static function length( string $text ): string {
		return strlen( $text ) < 0x80 ? chr( strlen( $text ) ) : pack( 'N', strlen( $text ) | 0x80000000 );
	}
}
