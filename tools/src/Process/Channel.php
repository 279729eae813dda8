<?php

declare( strict_types=1 );

namespace WpHtmlNative\Tools\Process;

use WpHtmlNative\Tools\Failure;

/** Sends values between the tool and a worker, each as its length and its serialized form. */
final class Channel {
	/** A worker answers on a descriptor of its own, so that nothing it prints can garble an answer. */
	public const ANSWER_DESCRIPTOR = 3;

	/**
	 * @param resource $input
	 * @param resource $output
	 */
	public function __construct( private readonly mixed $input, private readonly mixed $output ) {
	}

	public static function to_parent(): self {
		return new self( STDIN, fopen( 'php://fd/' . self::ANSWER_DESCRIPTOR, 'wb' ) ?: throw new Failure( 'Only bin/wp-html-native can start a worker.' ) );
	}

	public function send( mixed $value ): void {
		$bytes = serialize( $value );
		// If the other side has died, receive() says so.
		@fwrite( $this->output, pack( 'J', strlen( $bytes ) ) . $bytes );
	}

	/** Whether an answer, or the end of the input, came in time. */
	public function wait( int $seconds ): bool {
		$streams = array( $this->input );
		$none    = null;
		return 0 !== stream_select( $streams, $none, $none, $seconds, 0 );
	}

	/** The next value, or null if the other side has gone. */
	public function receive(): mixed {
		$header = (string) stream_get_contents( $this->input, 8 );
		if ( 8 !== strlen( $header ) ) {
			return null;
		}
		/** @var array{1: int} $length */
		$length = unpack( 'J', $header );
		$bytes  = (string) stream_get_contents( $this->input, $length[1] );
		return strlen( $bytes ) === $length[1] ? unserialize( $bytes ) : null;
	}
}
